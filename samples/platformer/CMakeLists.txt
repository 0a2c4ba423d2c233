cmake_minimum_required(VERSION 3.22)
project(platformer LANGUAGES C)
find_package(Graft REQUIRED)

graft_add_plugin(ember src/ember.c src/title.c src/level.c src/ending.c src/options.c src/hero.c
                 src/foes.c src/lift.c src/things.c src/water.c)
