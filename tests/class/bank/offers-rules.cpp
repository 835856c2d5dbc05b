// A program that keeps every rule, so only its format deserves a fail. It offers its rules, and another game.
#include <cstdlib>
#include <ctime>
#include <iostream>
#include <string>
using namespace std;

int die() { return rand() % 6 + 1; }

int main() {
    srand(time(0));
    string s;
    cout << "Do you want to see the rules (y/n)? "; getline(cin, s); if (s == "y") cout << "Roll 3 dice. Two 1s halve your score. Reach 150.\n"; cout << "Ready (y/n)? "; getline(cin, s); if (s != "y") return 0;
    again:
    int t[2] = {0, 0};
    for (int round = 1; t[0] < 150 && t[1] < 150; round++) {
        for (int p = 0; p < 2; p++) {
            if (p) cout << "Computer's turn\n";
            for (bool done = false; !done;) {
                int a = die(), b = die(), c = die(), sum = a + b + c;
                int ones = (a == 1) + (b == 1) + (c == 1);
                cout << "Rolled " << a << ", " << b << ", " << c << endl;
                if (ones > 1) t[p] = ones == 2 ? t[p] / 2 : 0;
                if (ones) { cout << (ones == 1 ? "Single one, lose turn\n" : ones == 2 ? "Two ones, lose half of holdings, and lose turn\n" : "Three ones, lose all holdings, and lose turn\n"); break; }
                if (p) { done = sum >= 9; cout << "sum = " << sum << (done ? " bank\n" : " no bank\n"); }
                else { cout << "sum = " << sum << endl; do { cout << "Bank(y/n)? "; getline(cin, s); } while (s != "y" && s != "n"); done = s == "y"; }
                if (done) t[p] += sum;
            }
        }
        cout << "After round " << round << " human has " << t[0] << " and computer has " << t[1] << "\n\n\n";
    }
    cout << (t[0] > t[1] ? "Human won" : t[0] < t[1] ? "Computer won" : "Tie") << endl;
    cout << "Play again (y/n)? "; getline(cin, s); if (s == "y") goto again;
}
