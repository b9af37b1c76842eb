program prog;
var
  a, s: array[0..200001] of int64;
  n, q, i, l, r, m: longint;
  p: int64;

procedure qs(lo, hi: longint);
var
  i, j: longint;
  x, t: int64;
begin
  i := lo; j := hi;
  x := a[lo + random(hi - lo + 1)];
  repeat
    while a[i] > x do inc(i);
    while a[j] < x do dec(j);
    if i <= j then
    begin
      t := a[i]; a[i] := a[j]; a[j] := t;
      inc(i); dec(j);
    end;
  until i > j;
  if lo < j then qs(lo, j);
  if i < hi then qs(i, hi);
end;

begin
  readln(n);
  for i := 1 to n do read(a[i]);
  qs(1, n);
  s[0] := 0;
  for i := 1 to n do s[i] := s[i - 1] + a[i];
  read(q);
  for i := 1 to q do
  begin
    read(p);
    l := 1;
    r := n;
    while r - l > 1 do
    begin
      m := (l + r) div 2;
      if s[m] < p then l := m else r := m;
    end;
    writeln(r);
  end;
end.
