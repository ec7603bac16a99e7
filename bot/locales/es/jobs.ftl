job-queued = ⏳ Tienes el número **{ $place }** en la cola. La respuesta aparecerá aquí.
download-progress = ⏳ Sigo en ello. Líneas hasta ahora: **{ $lines }**.
download-cut-short = Una descarga llega hasta { $parts } partes, así que falta el resto. Quien gestiona este bot lo tiene todo.
refusal-job-under-way = Aún estoy con lo último que pediste. Vuelve a pedirlo cuando termine.
refusal-jobs-busy = Ahora mismo hay demasiada cola. Prueba dentro de unos minutos.
refusal-job-too-long = Estaba tardando demasiado y he parado antes de acabar. Inténtalo otra vez.
