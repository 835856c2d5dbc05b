// A program in Spanish, with a class and a pause that reads one character.
// It keeps the rules. Its pause reads a leftover newline, and it has no rematch and no opening scores.
#include <cctype>
#include <cstdlib>
#include <ctime>
#include <iostream>
using namespace std;

class Jugador {
public:
    int puntos = 0;
    void jugar(bool humano) {
        int bote = 0;
        cout << (humano ? "Turno del jugador" : "Turno de la maquina") << "\nPulsa Intro...";
        cin.get();
        while (true) {
            int dado = rand() % 6 + 1;
            cout << "Dado: " << dado << endl;
            if (dado == 1) { cout << "Pierdes el turno" << endl; return; }
            bote += dado;
            cout << "Bote: " << bote << endl;
            if (puntos + bote >= 50 || (!humano && bote >= 20)) break;
            if (!humano) continue;
            char c;
            do { cout << "Tirar (r) o plantarse (h)? "; cin >> c; c = tolower(c); } while (c != 'r' && c != 'h');
            if (c == 'h') break;
        }
        puntos += bote;
    }
};

int main() {
    srand(time(0));
    Jugador yo, maquina;
    for (bool humano = true; yo.puntos < 50 && maquina.puntos < 50; humano = !humano) {
        (humano ? yo : maquina).jugar(humano);
        cout << "Jugador: " << yo.puntos << " Maquina: " << maquina.puntos << endl;
    }
    cout << (yo.puntos >= 50 ? "Has ganado" : "Gana la maquina") << endl;
}
