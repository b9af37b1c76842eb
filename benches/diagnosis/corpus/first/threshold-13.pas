program prog;
var
  t, s: array[0..200000] of int64;
  n, q, i, j, l, r, m: longint;
  p, pom: int64;
begin
  readln(n);
  for i := 1 to n do read(t[i]);
  for i := 1 to n - 1 do
    for j := 1 to n - i do
      if t[j] < t[j + 1] then
      begin
        pom := t[j]; t[j] := t[j + 1]; t[j + 1] := pom;
      end;
  s[0] := 0;
  for i := 1 to n do s[i] := s[i - 1] + t[i];
  read(q);
  for i := 1 to q do
  begin
    read(p);
    l := 1; r := n;
    while l < r do
    begin
      m := (l + r) div 2;
      if s[m] >= p then r := m else l := m + 1;
    end;
    writeln(l);
  end;
end.
