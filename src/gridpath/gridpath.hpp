#pragma once

// All of the library. load.hpp needs the target gridpath::gridpath; the rest is in gridpath::core too.

#include "gridpath/error.hpp"
#include "gridpath/interruption.hpp"
#include "gridpath/load.hpp"
#include "gridpath/pathfinder.hpp"
