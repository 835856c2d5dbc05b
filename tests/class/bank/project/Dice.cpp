#include "stdafx.h"
#include "Dice.h"
#include <windows.h>
#include <iostream>

std::vector<int> rollDice() {
    static bool seeded = false;
    if (!seeded) srand(GetTickCount());
    seeded = true;
    std::vector<int> dice = {rand() % 6 + 1, rand() % 6 + 1, rand() % 6 + 1};
    Sleep(800);
    SetConsoleTextAttribute(GetStdHandle(STD_OUTPUT_HANDLE), 14);
    std::cout << "Rolled " << dice[0] << ", " << dice[1] << ", " << dice[2] << "\n";
    return dice;
}
