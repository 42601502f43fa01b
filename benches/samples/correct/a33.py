for _ in range(int(input())):
 w,h=map(int,input().split());w+=1;m="#"*w+"".join(input().strip()+"#"for _ in range(h))+"#"*w;o=-w,1,w,-1;s=m.find("S");R=[]
 for k in 1,-1:
  p=s;d=0;n=1
  while m[p]!="E":
   if m[p+o[d%4]]>"#":p+=o[d%4];n+=1;d-=k
   else:d+=k
  R+=n,
 v={s};n=1
 while p not in v:v|={a+b for a in v for b in o if m[a+b]>"#"};n+=1
 print(*R,n)
