cmake_minimum_required(VERSION 3.22)
project(brawl C)

find_package(Graft REQUIRED)

graft_add_plugins(src)
