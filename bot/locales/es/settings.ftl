## Las páginas de ajustes.

settings-basics = Configurar
settings-chips = Fichas y temporadas
settings-limits = Límites de las mesas
settings-tables = Mesas nuevas
settings-nights = Veladas
settings-more = Más ajustes…
settings-saved = Guardado. En `/admin ajustes` está lo demás.
settings-usual = Si quien la abre no dice otra cosa, una mesa tiene apuesta inicial de { $ante } y entrada de { $buy_in }.
settings-usual-rules = Volver a las reglas habituales
settings-pick-house-rules = Poner una regla de la casa
settings-pick-channels = Elige canales o categorías
settings-pick-weekly-post = Elige un canal
settings-pick-organiser-role = Elige el rol organizador
settings-pick-champion-role = Elige el rol de campeón
button-change-figures = Cambiar estas cifras
switch-posts-daily = Resultado diario: { $value }
switch-posts-weekly = Resumen semanal: { $value }
switch-monthly-seasons = Cerrar la temporada cada mes: { $value }
switch-threads = Cada mesa en un hilo: { $value }
switch-anyone-opens-nights = Cualquiera abre una para ahora: { $value }
form-starting-chips = Fichas iniciales
form-daily-chips = Fichas diarias
form-gift-cap = Tope de regalos
form-min-ante = Apuesta inicial mínima
form-max-ante = Apuesta inicial máxima
form-min-buy-in = Entrada mínima
form-max-buy-in = Entrada máxima
form-default-hint = Déjalo vacío para usar lo habitual
setup-pin = Fija la tarjeta desde el menú del mensaje.

## Configurar.

setup-language = Idioma: { $language }
setup-language-prompt = Idioma de las mesas
setup-news-explained = El resultado de cada reto diario y un resumen los lunes. No mencionan a nadie.
setup-news-prompt = Elige el canal de noticias
button-post-card = Publicar la tarjeta aquí
button-tables-here = Mesas solo aquí
button-tables-anywhere = Mesas en cualquier canal
button-change-zone = Cambiar la zona horaria
news-turned-off = El resultado diario queda desactivado. Se vuelve a activar con **Resultado diario**, más abajo.

setting-news-channel = Noticias del club: { $value }
setting-no-channel = **aún sin canal**
setting-posts-daily = Resultado diario: **{ $value }**
setting-posts-weekly = Resumen semanal: **{ $value }**
setting-weekly-post = El resumen semanal va a: { $value }
setting-with-the-news = **el canal de noticias**

## Una zona horaria, escrita.

zone-form-title = Zona horaria
zone-form-city = Una ciudad grande de esa zona
zone-form-hint = Por ejemplo, Madrid, Bogotá o Buenos Aires
zone-which = ¿A cuál te refieres con «{ $zone }»? Al lado tienes la hora que es allí.
