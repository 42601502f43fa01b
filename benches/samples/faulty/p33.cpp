#include <iostream>
#include <queue>
using namespace std;
int main(){
  int t;
  cin>>t;
  while(t--){
    int w,h,si,sj;
    cin>>w>>h;
    int m[43][43]={};
    for(int i=1;i<=h;i++) for(int j=1;j<=w;j++){
      char z; cin>>z;
      if(z=='.') m[i][j]=1;
      if(z=='S'){ m[i][j]=1; si=i; sj=j; }
      if(z=='E') m[i][j]=2;
    }
    int di[]={-1,0,1,0}, dj[]={0,1,0,-1};
    int i=si,j=sj,d=0,a=1,b=1,c=0;
    while(m[i][j]!=2){
      d=(d+3)%4;
      while(m[i+di[d]][j+dj[d]]==0) d=(d+1)%4;
      i+=di[d]; j+=dj[d]; a++;
    }
    d=0;
    while(m[i][j]!=2){
      d=(d+1)%4;
      while(m[i+di[d]][j+dj[d]]==0) d=(d+3)%4;
      i+=di[d]; j+=dj[d]; b++;
    }
    queue<int> qi,qj,qs;
    qi.push(si); qj.push(sj); qs.push(1);
    while(!qi.empty()){
      i=qi.front(); j=qj.front(); int s=qs.front();
      qi.pop(); qj.pop(); qs.pop();
      if(m[i][j]==2){ c=s; break; }
      if(m[i][j]==0) continue;
      m[i][j]=0;
      for(int k=1;k<4;k++){
        qi.push(i+di[k]); qj.push(j+dj[k]); qs.push(s+1);
      }
    }
    cout<<a<<" "<<b<<" "<<c;
  }
}
