program puodeliai;
var
  a: array[1..2000] of longint;
  n, p, q, i, k, buvo: longint;

procedure pilk(i: longint);
var kiek: longint;
begin
  kiek := p - a[i + 1];
  if a[i] < kiek then kiek := a[i];
  a[i] := a[i] - kiek;
  a[i + 1] := a[i + 1] + kiek;
end;

begin
  readln(n, p);
  for i := 1 to n do read(a[i]);
  repeat
    buvo := a[1];
    for i := 1 to n - 1 do pilk(i);
  until a[1] = buvo;
  read(q);
  for i := 1 to q do
  begin
    read(k);
    writeln(a[k]);
  end;
end.
