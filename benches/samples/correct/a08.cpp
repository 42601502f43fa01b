#include <cstdio>
#include <cstring>
#define rep(i,a,b) for(int i=a;i<=b;++i)
#define OPEN(x,y) (G[x][y]=='.'||G[x][y]=='S'||G[x][y]=='E')
const int X[4]={-1,0,1,0},Y[4]={0,1,0,-1};
const int LT[4][4]={{3,0,1,2},{0,1,2,3},{1,2,3,0},{2,3,0,1}};
const int RT[4][4]={{1,0,3,2},{2,1,0,3},{3,2,1,0},{0,3,2,1}};
char G[50][50];int D[50][50],n,m,sx,sy,ex,ey;
int work(const int T[4][4]){
    int x=sx,y=sy,f=0,ans=1;
    while(x!=ex||y!=ey)rep(i,0,3){
        int k=T[f][i];
        if(OPEN(x+X[k],y+Y[k])){x+=X[k];y+=Y[k];f=k;++ans;break;}
    }
    return ans;
}
int main(){
    int cas;scanf("%d",&cas);
    rep(_,1,cas){
        memset(G,'#',sizeof(G));memset(D,0x3f,sizeof(D));
        scanf("%d%d",&m,&n);
        rep(i,1,n)scanf("%s",G[i]+1);
        rep(i,1,n)rep(j,1,m){if(G[i][j]=='S')sx=i,sy=j;if(G[i][j]=='E')ex=i,ey=j;}
        D[sx][sy]=1;
        for(bool ch=1;ch;){
            ch=0;
            rep(i,1,n)rep(j,1,m)if(OPEN(i,j))rep(k,0,3)
                if(D[i+X[k]][j+Y[k]]+1<D[i][j])D[i][j]=D[i+X[k]][j+Y[k]]+1,ch=1;
        }
        printf("%d %d %d\n",work(LT),work(RT),D[ex][ey]);
    }
}
