// The headers that other compilers' <iostream> brings along, and that students therefore leave out.
#include <algorithm>
#include <cctype>
#include <climits>
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <cstring>
#include <ctime>
#include <limits>
#include <string>
#include <vector>

// A Mac's <stdio.h> has this function, which Linux has under another name.
#ifdef __GLIBC__
#include <stdio_ext.h>
#define fpurge(file) (__fpurge(file), 0)
#endif
