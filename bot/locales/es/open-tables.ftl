## Mesas abiertas, en las que se entra y se sale entre manos

option-open = abierta
option-open-description = Mesa abierta: sin duración fija, y cualquiera se sienta o se va entre manos
open-table = mesa abierta
open-pitch = Siéntate o vete entre manos. La entrada sale de tu cartera.
open-note = Mesa abierta · Apuesta inicial { $ante } · Entrada { $buy_in }
open-in = Juegan: { $names }
open-coming = En la próxima: { $names }
open-queue = En cola: { $names }
open-resting = En pausa: { $names }
open-waiting = Faltan jugadores. La mesa espera hasta 15 minutos.
open-first-hand = La primera mano se reparte enseguida.
open-unattended = Nadie ha tenido que decidir nada en { $hands } manos, así que todos quedan en pausa.
open-closed = La mesa se ha cerrado y todas sus fichas han vuelto a las carteras.
open-reopen-price = Con **Reabrir** pagas una entrada de { $buy_in }; la apuesta inicial es de { $ante }.
button-deal-in = Me siento
button-top-up = Reponer
button-sit-out = Pausa
button-buy-in-again = Entrar ({ $buy_in })
button-reopen = Reabrir
history-open-table = mesa abierta · { $net }

## Lo que se le dice a cada jugador

open-your-stack = Tienes { chips } en la mesa.
open-you-are-next = Juegas la próxima mano.
open-you-queue = La mesa está llena. Tienes el número **{ $place }** en la cola.
open-you-rest = Estás en pausa con { chips }. A los { $minutes } minutos vuelven a tu cartera.
open-resting-soon = Quedarás en pausa cuando termines esta mano.
open-broke = Te quedaste sin fichas. ¿Vuelves a entrar por { $buy_in }?
open-leaving = Esta mano se terminará por ti, y después recoges tus fichas.
open-away = **Estás ausente**: tras esta mano quedas en pausa.
open-left = Dejaste la mesa ({ $net }). Tus fichas están en tu cartera.
open-return = Si vuelves antes de las { $until }, entras con las { chips } que te llevaste.
open-over = La mesa se ha cerrado ({ $net }). Tus fichas están en tu cartera.

refusal-already-dealt-in = Ya estás en la mesa. Mira cómo vas con `/mano`.
refusal-top-up-between-hands = Podrás reponer cuando termine esta mano.
refusal-nothing-to-top-up = Ya tienes la entrada de { $buy_in }, o más.
refusal-too-many-guests = Por esta mesa han pasado { $most } jugadores, que es el límite. Abre otra.
refusal-open-has-no-rounds = Una mesa abierta no tiene duración fija, así que no indiques `rondas`.
refusal-open-has-no-end = Una mesa abierta sigue hasta que se van sus jugadores.
refusal-record-seating = la mano { $hand } de la mesa { $table } no coincide: los jugadores debían sentarse en otro orden.
