// A correct program that draws a die before it asks, and throws it away after a typo or a hold.
#include <cstdlib>
#include <ctime>
#include <iostream>
#include <string>
using namespace std;

int turn(bool human, int score) {
    int pot = 0;
    string answer = "r";
    while (true) {
        int die = rand() % 6 + 1;
        if (pot > 0 && human) { cout << "(R)oll again or (H)old? "; getline(cin, answer); }
        if (!human) answer = pot < 20 ? "r" : "h";
        if (answer == "h" || answer == "H") return pot;
        if (answer != "r" && answer != "R") { cout << "You must enter R or H" << endl; continue; }
        if (die == 1) { cout << "Die Roll 1 : BUST" << endl; return 0; }
        pot += die;
        cout << "Die Roll : " << die << "    Pot : " << pot << endl;
        if (score + pot >= 50) return pot;
    }
}

int main() {
    srand(time(0));
    string line;
    bool human = true;
    while (line != "n" && line != "N") {
        int you = 0, ai = 0;
        for (; you < 50 && ai < 50; human = !human) {
            cout << "Score   You : " << you << " AI : " << ai << endl << (human ? "Players Turn" : "AI Turn") << endl;
            cout << "Hit enter to continue";
            getline(cin, line);
            if (human) you += turn(true, you); else ai += turn(false, ai);
        }
        cout << "Score   You : " << you << " AI : " << ai << endl << (you >= 50 ? "User won" : "Computer won") << endl;
        do { cout << "Do you want to play again (Y or N)? "; getline(cin, line); } while (line != "y" && line != "Y" && line != "n" && line != "N");
    }
}
