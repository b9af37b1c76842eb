program kubki;
var
  k: array[1..2000] of integer;
  n, p, q, i, x, suma: integer;
begin
  readln(n, p);
  suma := 0;
  for i := 1 to n do
  begin
    read(x);
    suma := suma + x;
  end;
  for i := n downto 1 do
  begin
    if suma >= p then k[i] := p else k[i] := suma;
    suma := suma - k[i];
  end;
  read(q);
  for i := 1 to q do
  begin
    read(x);
    writeln(k[x]);
  end;
end.
