feats-done = ⭐ **{ $member }**: { $feats }
feats-own = ⭐ Hazaña: { $feat }
feats-title = ### Hazañas
feats-row = ⭐ { $feat } ×{ $times }

feat-all-five-tricks = las cinco bazas
feat-blind-swap = tres bazas tras cambiar a ciegas
feat-no-trumps = tres bazas sin triunfos
feat-no-draw = cuatro bazas sin robar
feat-last-two-tricks = salvarse con las dos últimas bazas
feat-four-failed = salvarse donde cayeron cuatro

feat-five-of-a-kind = repóker
feat-straight-flush = escalera de color
feat-beat-four-of-a-kind = ganarle a un póker
feat-tripled-up = triplicar las fichas en una mano

feat-beat-the-expert = superar al experto en el reto diario
feat-week-streak = una semana seguida de retos diarios
