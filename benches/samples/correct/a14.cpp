#include<iostream>
#include<cstring>
#include<queue>
using namespace std;
int maze[44][44],ei,ej,cnt;
int di[4]={0,1,0,-1},dj[4]={1,0,-1,0};
bool found;
void search_(int i,int j,int d,bool left)
{
    cnt++;
    if(i==ei&&j==ej){found=true;return;}
    for(int k=-1;k<=2&&!found;k++)
    {
        int nd=left?(d+k+4)%4:(d-k+4)%4;
        if(maze[i+di[nd]][j+dj[nd]]) search_(i+di[nd],j+dj[nd],nd,left);
    }
}
int main()
{
    int n,w,h,si,sj;
    cin>>n;
    while(n--)
    {
        memset(maze,0,sizeof(maze));
        cin>>w>>h;
        for(int i=1;i<=h;i++)
            for(int j=1;j<=w;j++)
            {
                char c;cin>>c;
                if(c=='#')continue;
                maze[i][j]=-1;
                if(c=='S'){si=i;sj=j;}
                if(c=='E'){ei=i;ej=j;}
            }
        cnt=0;found=false;search_(si,sj,0,true);cout<<cnt<<' ';
        cnt=0;found=false;search_(si,sj,0,false);cout<<cnt<<' ';
        queue<int> qi,qj;
        qi.push(si);qj.push(sj);maze[si][sj]=1;
        for(;!qi.empty();qi.pop(),qj.pop())
            for(int k=0;k<4;k++)
            {
                int i=qi.front()+di[k],j=qj.front()+dj[k];
                if(maze[i][j]==-1){maze[i][j]=maze[qi.front()][qj.front()]+1;qi.push(i);qj.push(j);}
            }
        cout<<maze[ei][ej]<<endl;
    }
}
