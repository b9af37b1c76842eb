{ Goes in front of a program that uses crt. That unit takes over the standard streams, and breaks
  every line at column 80, even inside a number. This one starts after it, and gives them back. }
unit olymp_crt;

interface

implementation

uses crt;

initialization
  assign(input, '');
  reset(input);
  assign(output, '');
  rewrite(output);
end.
