// A correct Visual Studio project in several files, which reads single keys.
#include "stdafx.h"
#include "Dice.h"
#include <algorithm>
#include <conio.h>
#include <iostream>
#include <numeric>

void takeTurn(int &score, bool human) {
    for (;;) {
        std::vector<int> dice = rollDice();
        int ones = std::count(dice.begin(), dice.end(), 1);
        int sum = std::accumulate(dice.begin(), dice.end(), 0);
        const char *news[] = {"", "Single one, lose turn\n", "Two ones, lose half of holdings, and lose turn\n",
                              "Three ones, lose all holdings, and lose turn\n"};
        std::cout << news[ones];
        if (ones > 1) score = ones == 2 ? score / 2 : 0;
        if (ones > 0) return;
        char key = human ? 0 : sum > 8 ? 'y' : 'n';
        std::cout << "sum = " << sum << (human ? "\n" : key == 'y' ? " bank\n" : " no bank\n");
        while (key != 'y' && key != 'n') {
            std::cout << "Bank(y/n)? ";
            key = _getch();
            std::cout << key << "\n";
        }
        if (key == 'y') { score += sum; return; }
    }
}

int main() {
    int human = 0, computer = 0;
    for (int round = 1; std::max(human, computer) < 150; ++round) {
        takeTurn(human, true);
        std::cout << "Computer's turn\n";
        takeTurn(computer, false);
        std::cout << "After round " << round << " human has " << human << " and computer has " << computer << "\n\n\n";
    }
    std::cout << (human == computer ? "Tie" : human > computer ? "Human won" : "Computer won") << "\n";
    _getch();
}
