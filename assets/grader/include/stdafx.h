// A stand-in for the headers that Visual Studio adds to a new project.
#pragma once
#include <stdio.h>

typedef char _TCHAR;
#define _tmain main
