var
  poz: array[0..1000000] of longint;
  n, q, i, x: longint;
  martynas, vytis: int64;

procedure czytaj(var x: longint);
var
  s: string;
  j, cyfry: longint;
  kropka: boolean;
begin
  readln(s);
  x := 0; cyfry := 0; kropka := false;
  for j := 1 to length(s) do
    if s[j] = '.' then kropka := true
    else if cyfry < 2 then
    begin
      x := 10 * x + ord(s[j]) - ord('0');
      if kropka then inc(cyfry);
    end;
  for j := cyfry + 1 to 2 do x := x * 10;
end;

begin
  readln(n);
  for i := 1 to n do
  begin
    czytaj(x);
    inc(poz[x + 1]);
  end;
  poz[0] := 1;
  for i := 1 to 1000000 do inc(poz[i], poz[i - 1]);
  martynas := 0; vytis := 0;
  readln(q);
  for i := 1 to q do
  begin
    czytaj(x);
    writeln(poz[x]);
    if i mod 2 = 0 then martynas := martynas + poz[x]
    else vytis := vytis + poz[x];
  end;
  if martynas = vytis then writeln('LYGIOSIOS')
  else if martynas > vytis then writeln('Martynas')
  else writeln('Vytis');
end.
