## Configurar.

setup-title = ## Configura Tapete
setup-language = Idioma: { $language }
setup-language-prompt = Idioma de las mesas
setup-news-explained = El resultado de cada reto diario y un resumen los lunes. No mencionan a nadie.
setup-news-prompt = Elige el canal de las noticias del club
setup-more = Fija la tarjeta desde el menú del mensaje. En `/admin ajustar` está lo demás: fichas, apuestas y regalos.
button-post-card = Publicar la tarjeta aquí
button-tables-here = Mesas solo aquí
button-tables-anywhere = Mesas en cualquier canal
button-change-zone = Cambiar la zona horaria
switch-posts-daily = Resultado diario
switch-posts-weekly = Resumen semanal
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
