program prog;
const
  MX = 100000;
var
  a: array[1..MX] of longint;
  s: array[0..MX] of int64;
  n, q, i, l, r, m: longint;
  p: int64;

procedure qsort(lo, hi: longint);
var
  i, j, x, t: longint;
begin
  i := lo;
  j := hi;
  x := a[lo + random(hi - lo + 1)];
  repeat
    while a[i] > x do inc(i);
    while a[j] < x do dec(j);
    if i <= j then
    begin
      t := a[i]; a[i] := a[j]; a[j] := t;
      inc(i);
      dec(j);
    end;
  until i > j;
  if lo < j then qsort(lo, j);
  if i < hi then qsort(i, hi);
end;

begin
  readln(n);
  for i := 1 to n do read(a[i]);
  qsort(1, n);
  s[0] := 0;
  for i := 1 to n do s[i] := s[i - 1] + a[i];
  read(q);
  for i := 1 to q do
  begin
    read(p);
    l := 1;
    r := n;
    while l < r do
    begin
      m := (l + r) div 2;
      if s[m] < p then l := m + 1 else r := m;
    end;
    writeln(l);
  end;
end.
