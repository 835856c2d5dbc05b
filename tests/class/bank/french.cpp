// A program that keeps every rule, so only its format deserves a fail. It is in French.
#include <cstdlib>
#include <ctime>
#include <iostream>
#include <string>
using namespace std;

int die() { return rand() % 6 + 1; }

int main() {
    srand(time(0));
    string s;
    cout << "Bienvenue !\n";
    int t[2] = {0, 0};
    for (int round = 1; t[0] < 150 && t[1] < 150; round++) {
        for (int p = 0; p < 2; p++) {
            cout << (p ? "Tour de l'ordinateur\n" : "Votre tour\n");
            for (bool done = false; !done;) {
                int a = die(), b = die(), c = die(), sum = a + b + c;
                int ones = (a == 1) + (b == 1) + (c == 1);
                cout << "Dés : " << a << " " << b << " " << c << endl;
                if (ones > 1) t[p] = ones == 2 ? t[p] / 2 : 0;
                if (ones) { cout << (ones == 1 ? "Un as, tour perdu\n" : ones == 2 ? "Deux as, moitié perdue\n" : "Trois as, tout est perdu\n"); break; }
                if (p) { done = sum >= 9; cout << "Somme : " << sum << (done ? ", il encaisse\n" : ", il relance\n"); }
                else { cout << "Somme : " << sum << endl; do { cout << "Encaisser (y/n) ? "; cin >> s; } while (s != "y" && s != "n"); done = s == "y"; }
                if (done) t[p] += sum;
            }
        }
        cout << "Manche " << round << " : joueur " << t[0] << ", ordinateur " << t[1] << "\n\n";
    }
    cout << (t[0] > t[1] ? "Vous avez gagné" : t[0] < t[1] ? "Vous avez perdu" : "Égalité") << endl;
}
