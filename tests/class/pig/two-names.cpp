// A correct program that asks for both players' names with cin, and keeps them in a struct.
#include <cstdlib>
#include <ctime>
#include <iostream>
#include <string>
using namespace std;

struct Player { string name; int score; bool robot; };

int main() {
    srand(time(0));
    Player p[2] = {{"", 0, false}, {"", 0, true}};
    cout << "Who is playing? ";
    cin >> p[0].name;
    cout << "Nice to meet you, " << p[0].name << ". What shall I be called? ";
    cin >> p[1].name;
    cin.ignore();
    int t = 0;
    string s;
    do {
        p[0].score = p[1].score = 0;
        for (bool over = false; !over; t = !t) {
            cout << p[0].name << " has " << p[0].score << ", " << p[1].name << " has " << p[1].score << endl;
            cout << p[t].name << "'s turn (hit enter)";
            getline(cin, s);
            int pot = 0;
            while (true) {
                int d = 1 + rand() % 6;
                cout << p[t].name << " rolled " << d << endl;
                if (d == 1) { cout << "Bust!" << endl; pot = 0; break; }
                pot += d;
                cout << "Pot: " << pot << endl;
                if (p[t].score + pot >= 50) break;
                if (p[t].robot) { if (pot >= 20) break; else continue; }
                do { cout << "r to roll, h to hold: "; getline(cin, s); } while (s != "r" && s != "R" && s != "h" && s != "H");
                if (s == "h" || s == "H") break;
            }
            p[t].score += pot;
            over = p[t].score >= 50;
        }
        cout << p[0].name << " has " << p[0].score << ", " << p[1].name << " has " << p[1].score << endl;
        cout << p[!t].name << " wins!" << endl;
        do { cout << "Rematch? "; getline(cin, s); } while (s != "y" && s != "Y" && s != "n" && s != "N");
    } while (s == "y" || s == "Y");
}
