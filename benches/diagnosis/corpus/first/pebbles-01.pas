program kamyki;
var we, wy: text;
    t: array[0..1000001] of longint;
    n, q, i, k: longint;
    a, b: int64;
    x: double;
begin
assign(we, 'pabire_akmenukai.in');
reset(we);
assign(wy, 'pabire_akmenukai.out');
rewrite(wy);
readln(we, n);
for i:=1 to n do begin
   readln(we, x);
   k:=trunc(x*100+0.000001);
   t[k+1]:=t[k+1]+1;
   end;
for i:=1 to 1000000 do t[i]:=t[i]+t[i-1];
readln(we, q);
a:=0; b:=0;
for i:=1 to q do begin
   readln(we, x);
   k:=t[trunc(x*100+0.000001)]+1;
   writeln(wy, k);
   if i mod 2=1 then a:=a+k else b:=b+k;
   end;
if a>b then writeln(wy, 'Martynas');
if a<b then writeln(wy, 'Vytis');
if a=b then writeln(wy, 'LYGIOSIOS');
close(we);
end.
