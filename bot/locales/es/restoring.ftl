closed-restored = El bot se ha restaurado desde una copia de seguridad y esta mesa queda anulada, porque alguien podría haber visto ya sus cartas. La mano sin terminar no cuenta, y las fichas que salieron de las carteras han vuelto a ellas.
night-restored = El bot se ha restaurado desde una copia de seguridad y la velada queda anulada, porque alguien podría haber visto ya sus cartas.
duel-restored = El bot se ha restaurado desde una copia de seguridad y el desafío de **{ $first }** queda sin resultado, porque alguien podría haber visto ya sus cartas.
