// A program that asks before every roll, uses a switch, and seeds from <chrono>.
// It keeps the rules. It has no pause, no rematch and no opening scores.
#include <chrono>
#include <iostream>
#include <random>
#include <thread>
using namespace std;

default_random_engine engine(chrono::system_clock::now().time_since_epoch().count());

int roll() {
    this_thread::sleep_for(chrono::milliseconds(700));
    return uniform_int_distribution<int>(1, 6)(engine);
}

int main() {
    int player = 0, cpu = 0;
    while (true) {
        cout << "===== PLAYER TURN =====\n";
        int pot = 0;
        bool done = false;
        while (!done) {
            char key;
            cout << "Roll or hold? [r/h] ";
            cin >> key;
            switch (key) {
                case 'r': case 'R': {
                    int die = roll();
                    if (die == 1) { cout << "Die: 1 - busted\n"; pot = 0; done = true; }
                    else { pot += die; cout << "Die: " << die << "  Pot: " << pot << "\n"; }
                    if (player + pot >= 50) done = true;
                    break;
                }
                case 'h': case 'H': done = true; break;
                default: cout << "Invalid choice!\n";
            }
        }
        player += pot;
        cout << "Player: " << player << " | CPU: " << cpu << "\n";
        if (player >= 50) { cout << "Player wins\n"; return 0; }

        cout << "===== CPU TURN =====\n";
        pot = 0;
        while (pot < 20 && cpu + pot < 50) {
            int die = roll();
            if (die == 1) { cout << "Die: 1 - busted\n"; pot = 0; break; }
            pot += die;
            cout << "Die: " << die << "  Pot: " << pot << "\n";
        }
        cpu += pot;
        cout << "Player: " << player << " | CPU: " << cpu << "\n";
        if (cpu >= 50) { cout << "CPU wins\n"; return 0; }
    }
}
