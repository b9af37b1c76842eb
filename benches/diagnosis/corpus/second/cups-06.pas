program Puodeliai;
var n, p, q, i, a, s, liko : longint;
begin
    ReadLn(n, p);
    s := 0;
    for i := 1 to n do
        begin
            Read(a);
            s := s + a;
        end;
    Read(q);
    for i := 1 to q do
        begin
            Read(a);
            liko := s - (n - a) * p;
            if liko < 0 then liko := 0;
            if liko > p then
                WriteLn(p);
            else
                WriteLn(liko);
        end;
end.
