# Plots time against count. Its argument is a file of lines: COUNT GRAFT [CHIPMUNK BOX2D].
set terminal svg size 720,440 font "sans-serif,13" background "white"
set title "A frame of moving boxes, all against all"
set logscale xy
set xlabel "objects"
set ylabel "milliseconds"
set xtics ("1,000" 1e3, "10,000" 1e4, "100,000" 1e5, "1,000,000" 1e6)
set grid linecolor "#cccccc"
set rmargin 6
set key top left reverse Left
set style data linespoints
plot ARG1 using 1:4 title "Box2D" linewidth 2 pointtype 5 pointsize 0.6 linecolor "#d9822b", \
     ARG1 using 1:3 title "Chipmunk" linewidth 2 pointtype 9 pointsize 0.7 linecolor "#7a5cc7", \
     ARG1 using 1:2 title "Graft" linewidth 3 pointtype 7 pointsize 0.7 linecolor "#14916b", \
     1000.0 / 60 title "a frame at 60 Hz" dashtype 2 linecolor "#555555"
