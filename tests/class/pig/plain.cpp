// A correct program in the assignment's own words. The tests plant faults in it.
#include <cctype>
#include <cstdlib>
#include <ctime>
#include <iostream>
#include <string>
using namespace std;

int die() { return rand() % 6 + 1; }

bool ask(const char *question, char yes, char no) {
    while (true) {
        char answer = 0;
        cout << question;
        cin >> answer;
        cin.ignore(999, '\n');
        answer = toupper(answer);
        if (answer == yes || answer == no) return answer == yes;
        cout << "You must enter " << yes << " or " << no << endl;
    }
}

void turn(bool isHuman, int &score) {
    cout << (isHuman ? "Players Turn" : "AI Turn") << "\nHit enter to continue" << endl;
    cin.ignore(999, '\n');
    int pot = 0;
    while (true) {
        int face = die();
        if (face == 1) { cout << "Die Roll 1 : BUST" << endl; return; }
        pot += face;
        cout << "Die Roll : " << face << "    Pot : " << pot << endl;
        if (score + pot >= 50) break;
        if (isHuman ? !ask("(R)oll again or (H)old? ", 'R', 'H') : pot >= 20) break;
    }
    score += pot;
}

int main() {
    srand(time(0));
    bool isHuman = true;
    int you = 0, ai = 0;
    do {
        while (true) {
            cout << "\nScore   You : " << you << " AI : " << ai << "\n\n";
            if (you >= 50 || ai >= 50) break;
            turn(isHuman, isHuman ? you : ai);
            isHuman = !isHuman;
        }
        if (you >= 50) { cout << "User won" << endl; you = ai = 0; }
        else { cout << "Computer won" << endl; ai = you = 0; }
    } while (ask("Do you want to play again (Y or N)? ", 'Y', 'N'));
    return 0;
}
