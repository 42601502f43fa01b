#include <stdio.h>
#include <string.h>
char m[3000];int D[3000],Q[3000],o[]={-50,1,50,-1},t,w,h,s,p,d,n,k;
int main(){for(scanf("%d",&t);t--;printf("%d\n",D[p])){memset(m,0,3000);memset(D,0,sizeof D);
for(scanf("%d%d",&w,&h),k=1;k<=h;)scanf("%s",m+50*k++);for(s=0;m[s]-83;)s++;
for(k=1;k<4;k+=2,printf("%d ",n))for(p=s,n=1;m[p]-69;)m[p+o[d%4]]>35?p+=o[d%=4],n++,d+=4-k:(d+=k);
for(D[p=s]=1,n=k=0;m[p]-69;p=Q[k++])for(d=0;d<4;d++)if(m[w=p+o[d]]>35&&!D[w])D[Q[n++]=w]=D[p]+1;}}
