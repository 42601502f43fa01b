#include<stdio.h>
struct pos{int x,y,t;} que[1700];
int front,rear;
char s[45][45];
int row,col;
int go[4][2]={{1,0},{0,-1},{-1,0},{0,1}};
int judge(int x,int y){
 if(x>=0&&x<row&&y>=0&&y<col&&s[x][y]!='#') return 1;
 else return 0;
}
int dfs(int x,int y,int d,int flag){
 int i,k;
 if(s[x][y]=='E') return 1;
 for(i=0;i<4;i++){
  if(flag) k=(d+3+i)%4;
  else k=(d+5-i)%4;
  if(judge(x+go[k][0],y+go[k][1])) break;
 }
 return dfs(x+go[k][0],y+go[k][1],k,flag)+1;
}
int bfs(struct pos p){
 int i;
 rear=0;
 que[rear++]=p;
 while(front<rear){
  for(i=0;i<4;i++){
   p=que[front];
   p.x+=go[i][0];p.y+=go[i][1];p.t++;
   if(!judge(p.x,p.y)) continue;
   if(s[p.x][p.y]=='E') return p.t;
   s[p.x][p.y]='#';
   que[rear++]=p;
  }
  front++;
 }
 return 0;
}
int main(){
 int n,i,j;
 struct pos st;
 scanf("%d",&n);
 while(n--){
  scanf("%d%d",&col,&row);
  for(i=0;i<row;i++) scanf("%s",s[i]);
  for(i=0;i<row;i++) for(j=0;j<col;j++)
   if(s[i][j]=='S'){st.x=i;st.y=j;st.t=1;}
  printf("%d ",dfs(st.x,st.y,0,1));
  printf("%d ",dfs(st.x,st.y,0,0));
  printf("%d\n",bfs(st));
 }
 return 0;
}
