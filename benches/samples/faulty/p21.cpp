#include<iostream>
#include<cstring>
#include<queue>
using namespace std;
struct Point{
    int r,c;
    Point(int a=0,int b=0):r(a),c(b){}
}S,E;
queue<Point> Q;
int step[44][44];
bool road[44][44];
const int dr[]={0,1,0,-1},dc[]={1,0,-1,0};
int Wall(Point from,Point to)
{
    int d=0,ans=1;
    while(!(from.r==to.r&&from.c==to.c))
    {
        for(int i=d+3;i<d+7;i++)
            if(road[from.r+dr[i%4]][from.c+dc[i%4]])
            {
                d=i%4;
                break;
            }
        from=Point(from.r+dr[d],from.c+dc[d]);
        ans++;
    }
    return ans;
}
int Bfs()
{
    memset(step,0,sizeof(step));
    step[S.r][S.c]=1;
    Q.push(S);
    while(!Q.empty())
    {
        Point u=Q.front();
        Q.pop();
        if(u.r==E.r&&u.c==E.c) break;
        for(int i=0;i<4;i++)
        {
            Point v(u.r+dr[i],u.c+dc[i]);
            if(road[v.r][v.c]&&!step[v.r][v.c])
            {
                step[v.r][v.c]=step[u.r][u.c]+1;
                Q.push(v);
            }
        }
    }
    return step[E.r][E.c];
}
int main()
{
    int N,w,h;
    char ch;
    cin>>N;
    while(N--)
    {
        cin>>w>>h;
        memset(road,false,sizeof(road));
        for(int i=1;i<=h;i++)
            for(int j=1;j<=w;j++)
            {
                cin>>ch;
                road[i][j]=ch!='#';
                if(ch=='S') S=Point(i,j);
                if(ch=='E') E=Point(i,j);
            }
        cout<<Wall(S,E)<<" "<<Wall(E,S)<<" "<<Bfs()<<endl;
    }
}
