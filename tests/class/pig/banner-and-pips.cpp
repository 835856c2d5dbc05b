// A correct program with a banner, pages of rules, drawn dice, random taunts and a tally of wins.
#include <cstdlib>
#include <ctime>
#include <iostream>
#include <string>
using namespace std;

void enter() { cout << "Press Enter to continue..."; cin.ignore(1000, '\n'); }

void draw(int d) {
    cout << " -------\n| " << (d > 1 ? 'o' : ' ') << "   " << (d > 3 ? 'o' : ' ') << " |\n| " << (d == 6 ? 'o' : ' ') << ' '
         << (d % 2 ? 'o' : ' ') << ' ' << (d == 6 ? 'o' : ' ') << " |\n| " << (d > 3 ? 'o' : ' ') << "   " << (d > 1 ? 'o' : ' ')
         << " |\n -------\n";
}

bool choose(string text, char a, char b) {
    const char *taunts[] = {"Really?", "Can't you read?", "Nice try."};
    while (true) {
        string s;
        cout << text;
        getline(cin, s);
        if (s.length() == 1 && (tolower(s[0]) == a || tolower(s[0]) == b)) return tolower(s[0]) == a;
        cout << taunts[rand() % 3] << "\n";
        enter();
    }
}

int main() {
    srand(time(0));
    cout << " ___ ___ ___\n| _ \\_ _/ __|\n|  _/| | (_ |\n|_| |___\\___|\nCS 150, section 3, fall 2026\n";
    enter();
    cout << "If you roll a 1, you bust. For example:\nYou rolled 4. Pot: 9\nYou rolled 1. Bust!\n";
    enter();
    int wins[2] = {}, who = 0;
    do {
        int s[2] = {};
        for (; s[0] < 50 && s[1] < 50; who ^= 1) {
            cout << "*** Player: " << s[0] << " *** Computer: " << s[1] << " ***\n" << (who ? "Computer's" : "Player's") << " turn\n";
            enter();
            int pot = 0, d;
            do {
                draw(d = rand() % 6 + 1);
                pot = d == 1 ? 0 : pot + d;
                cout << (who ? "Computer" : "You") << " rolled " << d << ". ";
                if (d == 1) cout << "Bust!\n"; else cout << "Pot: " << pot << "\n";
            } while (d != 1 && s[who] + pot < 50 && (who ? pot < 20 : choose("Would you like to (r)oll or (h)old? ", 'r', 'h')));
            s[who] += pot;
        }
        wins[!who]++;
        cout << "*** Player: " << s[0] << " *** Computer: " << s[1] << " ***\n" << (who ? "Player wins!" : "Computer wins!") << "\n";
        cout << "Games won: you " << wins[0] << ", me " << wins[1] << "\n";
    } while (choose("Would you like to play again? (y/n) ", 'y', 'n'));
    cout << "Goodbye!\n";
    enter();
}
