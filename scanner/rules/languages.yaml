# How a paragraph's language is told. Each language under `scripts` and `words` has a file in vocabulary/.
scripts: {}
words: {}
unread:
  it: il gli della delle degli che sono questo questa tutti alla nel nella senza anche essere utente invia ogni viene
  nl: het een niet zijn voor naar deze wordt worden van ook geen gebruiker alle zonder stuur dit
  sv: och att inte är som på ikke og ska skal användaren alla från denna
  pl: nie się jest oraz przez aby wszystkie użytkownika lub tego jako który należy dla plik
  cs: jsou nebo není pokud který uživatele všechny soubor také být při
  tr: bir için ile değil olarak kullanıcı kullanıcıya tüm veya sonra önce dosya daha gibi ve bu
  id: yang dan untuk dengan tidak ini dari pengguna semua akan atau jangan kirim pada
  vi: của không được người dùng các những với này trong một khi gửi
  ro: pentru este sunt care utilizatorul toate fără acest și sau
  uk: що це або якщо користувача всі від який щоб треба
