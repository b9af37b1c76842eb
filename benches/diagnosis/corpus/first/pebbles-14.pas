program akmenukai;
var
  f, g : text;
  b1, b2 : array[1..65536] of char;
  A : array[0..1000000] of longint;
  n, q, i, x : longint;
  m, v : int64;

function Skaityk : longint;
var s : string;
    j, r, t : longint;
begin
  readln(f, s);
  t := pos('.', s);
  if t = 0 then t := length(s) + 1;
  r := 0;
  for j := 1 to t + 2 do
    if j <> t then
      begin
        r := r * 10;
        if j <= length(s) then r := r + ord(s[j]) - 48
      end;
  Skaityk := r
end;

BEGIN
  assign(f, 'pabire_akmenukai.in'); settextbuf(f, b1); reset(f);
  assign(g, 'pabire_akmenukai.out'); settextbuf(g, b2); rewrite(g);
  readln(f, n);
  for i := 1 to n do
    begin
      x := Skaityk;
      inc(A[x + 1])
    end;
  for i := 1 to 1000000 do A[i] := A[i] + A[i - 1];
  readln(f, q);
  m := 0; v := 0;
  for i := 1 to q do
    begin
      x := A[Skaityk] + 1;
      writeln(g, x);
      if odd(i) then m := m + x else v := v + x
    end;
  if m > v then writeln(g, 'Martynas')
  else if v > m then writeln(g, 'Vytis')
  else writeln(g, 'LYGIOSIOS');
  close(f); close(g)
END.
