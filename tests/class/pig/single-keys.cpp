// A correct program that reads single keys with _getch, and redraws a coloured screen.
#include <conio.h>
#include <cstdlib>
#include <ctime>
#include <iostream>
using namespace std;

int human, ai;

int key(char a, char b) {
    for (;;) {
        int k = tolower(_getch());
        if (k == a || k == b) { cout << "\n"; return k; }
        cout << '\a';
    }
}

void board() { cout << "\033[2J\033[1;1H\033[33m[ HUMAN " << human << " | AI " << ai << " ]\033[0m\n"; }

int main() {
    srand(time(0));
    bool humans = true;
    do {
        human = ai = 0;
        while (human < 50 && ai < 50) {
            board();
            cout << (humans ? "Human turn" : "AI turn") << " - press any key\n";
            _getch();
            int &score = humans ? human : ai, pot = 0;
            for (;;) {
                int d = rand() % 6 + 1;
                if (d == 1) { pot = 0; cout << "\033[31mDie 1 BUST\033[0m\n"; break; }
                pot += d;
                cout << "Die " << d << " Pot " << pot << "\n";
                if (score + pot >= 50 || (!humans && pot >= 20)) break;
                if (humans) { cout << "[R]oll [H]old"; if (key('r', 'h') == 'h') break; }
            }
            score += pot;
            humans = !humans;
        }
        board();
        cout << (human >= 50 ? "HUMAN WINS" : "AI WINS") << "\nPlay again? [Y/N]";
    } while (key('y', 'n') == 'y');
}
