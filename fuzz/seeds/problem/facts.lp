% rows
num(1..4). num(5).
%* block(2,2). *%
block(1,1). queen(2,4).
