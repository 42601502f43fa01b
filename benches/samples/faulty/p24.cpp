#include <stdio.h>
#include <string.h>
char s[41][42];
int w,h;
int X[]={-1,0,1,0},Y[]={0,1,0,-1};
int can(int i,int j){
    if(i<0||j<0||i>=h||j>=w)return 0;
    return s[i][j]!='#';
}
int zuo(int i,int j,int f){
    if(s[i][j]=='E')return 1;
    f=(f-1)%4;
    while(!can(i+X[f],j+Y[f]))f=(f+1)%4;
    return zuo(i+X[f],j+Y[f],f)+1;
}
int you(int i,int j,int f){
    if(s[i][j]=='E')return 1;
    f=(f+1)%4;
    while(!can(i+X[f],j+Y[f]))f=(f+3)%4;
    return you(i+X[f],j+Y[f],f)+1;
}
int bfs(int i,int j){
    // do this later
    return 0;
}
int main(){
    int t;
    scanf("%d",&t);
    while(t--){
        scanf("%d %d",&w,&h);
        int a=0,b=0,f=0;
        for(int i=0;i<h;i++){
            scanf("%s",s[i]);
            char*p=strchr(s[i],'S');
            if(p)a=i,b=p-s[i];
        }
        while(!can(a+X[f],b+Y[f]))f++;
        printf("%d %d %d\n",zuo(a,b,f),you(a,b,f),bfs(a,b));
    }
}
