program prog;
var
  t: array[0..200000] of int64;
  n, q, i, j, l, p, s: longint;
  x, pom: int64;
begin
  readln(n);
  for i := 1 to n do read(t[i]);
  for i := 1 to n - 1 do
    for j := 1 to n - i do
      if t[j] < t[j + 1] then
      begin
        pom := t[j];
        t[j] := t[j + 1];
        t[j + 1] := pom;
      end;
  t[0] := 0;
  for i := 1 to n do t[i] := t[i] + t[i - 1];
  read(q);
  for i := 1 to q do
  begin
    read(x);
    l := 1;
    p := n;
    while l < p do
    begin
      s := (l + p) div 2;
      if t[s] >= x then p := s else l := s + 1;
    end;
    writeln(l);
  end;
end.
