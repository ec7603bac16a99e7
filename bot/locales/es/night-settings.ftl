option-time-zone = zona_horaria
option-time-zone-description = Para los días, las semanas y la hora de las veladas. Escribe una ciudad o un país
option-organiser-role = rol_organizador
option-organiser-role-description = Quién puede programar veladas, además de los moderadores
option-anyone-opens-nights = cualquiera_abre_veladas
option-anyone-opens-nights-description = Si cualquier miembro puede abrir una velada para ahora
option-champion-role = rol_de_campeón
option-champion-role-description = Un rol para quien gane la última velada. Necesito Gestionar roles para darlo
admin-set-clear = quitar
admin-set-clear-description = Algo de lo que prescindir
admin-clear-organiser_role = El rol organizador
admin-clear-champion_role = El rol de campeón

setting-time-zone = Zona horaria: **{ $value }**
setting-organiser-role = Rol que puede programar veladas: { $value }
setting-anyone-opens-nights = Cualquiera puede abrir una velada para ahora: **{ $value }**
setting-champion-role = Rol de campeón: { $value }
setting-no-role = **ninguno**
setting-yes = sí
setting-no = no

refusal-zone-unknown = No conozco la zona horaria «{ $zone }». Escribe tu país o su capital y elige en la lista.
refusal-zone-ambiguous = «{ $zone }» puede referirse a varias zonas horarias, como { $zones }. Escríbelo otra vez y elige en la lista, que muestra la hora de cada una.
refusal-role-too-powerful = El rol de campeón no puede ser @​everyone, el de un bot ni uno que permita, en ningún canal, algo más que escribir y hablar. Crea uno sin permisos para esto.
refusal-role-out-of-reach = Para elegir ese rol necesitas **Gestionar roles** y tener un rol por encima de él.
