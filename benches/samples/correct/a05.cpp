#include <cstdio>
#define F(i,n) for(int i=0;i<n;i++)
int T,w,h,s,e,o[]={1,64,-1,-64},q[4096];char c;
int f(int*g,int p,int z){int d=0,n=1;for(;p-z;n++){for(d+=3;!g[p+o[d&3]];)d++;p+=o[d&=3];}return n;}
int main(){for(scanf("%d",&T);T--;){int g[4096]={},t=1;scanf("%d%d",&w,&h);
F(i,h)F(j,w){int p=i*64+j+65;scanf(" %c",&c);g[p]=-(c!=35);if(c==83)s=p;if(c==69)e=p;}
printf("%d %d ",f(g,s,e),f(g,e,s));g[*q=s]=1;
F(i,t)F(d,4)if(g[q[i]+o[d]]<0)g[q[t++]=q[i]+o[d]]=g[q[i]]+1;printf("%d\n",g[e]);}}
