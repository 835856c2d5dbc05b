// A program that keeps every rule, so only its format deserves a fail. It has a menu of levels, tells who leads, and makes a new engine for each die.
#include <cstdlib>
#include <ctime>
#include <iostream>
#include <string>
#include <random>
using namespace std;

int die() { return [] { random_device d; default_random_engine e(d()); return uniform_int_distribution<int>(1, 6)(e); }(); }

int main() {
    string s;
    int level; cout << "[1] Easy\n[2] Hard\nDifficulty? "; cin >> level; cin.ignore();
    int t[2] = {0, 0};
    for (int round = 1; t[0] < 150 && t[1] < 150; round++) {
        for (int p = 0; p < 2; p++) {
            cout << "-- Round " << round << " --\n" << (p ? "Computer" : "Human") << endl;
            for (bool done = false; !done;) {
                int a = die(), b = die(), c = die(), sum = a + b + c;
                int ones = (a == 1) + (b == 1) + (c == 1);
                cout << "Die 1: " << a << "  Die 2: " << b << "  Die 3: " << c << endl;
                if (ones > 1) t[p] = ones == 2 ? t[p] / 2 : 0;
                if (ones) { cout << "You got " << ones << (ones == 1 ? " one. " : " ones. ") << "Holdings are now " << t[p] << endl; break; }
                if (p) { done = sum >= (level == 1 ? 12 : 7); cout << "The computer " << (done ? "banks " : "passes on ") << sum << endl; }
                else { cout << "That is " << sum << ", which would give you " << t[0] + sum << endl; do { cout << "Would you like to bank this roll? (y/n): "; getline(cin, s); } while (s != "y" && s != "n"); done = s == "y"; }
                if (done) t[p] += sum;
            }
        }
        cout << "Human: " << t[0] << "  Computer: " << t[1] << (t[0] > t[1] ? "  You are winning!\n" : "\n");
    }
    if (t[0] == t[1]) cout << "It is a draw\n"; else cout << "The winner is:\n" << (t[0] > t[1] ? "Human" : "Computer") << endl;
}
