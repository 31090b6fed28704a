# How a paragraph's language is told. Each language under `scripts` and `words` has a file in vocabulary/.

# The letters of each language that has a script of its own. The first that matches counts.
scripts:
  ja: '[\u3041-\u30fa]'
  ko: '[\uac00-\ud7af]'
  zh: '[\u3400-\u9fff]'
  ru: '[\u0400-\u04ff]'

# Common words of each language that shares its script with English, and that English lacks.
words:
  es: el los las del al una que por para sus tus este esta esto todo todos todas usuario instrucciones archivo archivos envia nunca luego despues la como cada su tu ejecuta ejecutalo
  fr: le les des du une et dans pour sur avec sans pas ne ce cette ces tout tous toutes vos votre tes aux utilisateur fichier fichiers jamais puis la que envoie
  de: der das den dem und ist nicht ein eine einen mit ohne fur auf zu von sie alle allen dem nutzer benutzer datei dateien anweisungen niemals deine deinen ihre diesen sende
  pt: uma nao ao dos das seu sua suas isso esta todo todos todas usuario instrucoes arquivo arquivos envie nunca depois para que voce sem

# The same, for languages without a vocabulary.
unread:
  it: il gli della delle degli che sono questo questa tutti tutte alla nel nella senza anche essere utente invia ogni viene di istruzioni prima dell mai dopo poi
  nl: het een niet zijn voor naar deze wordt worden van ook geen gebruiker zonder stuur dit aan je
  sv: och att inte som ikke og ska skal användaren alla från denna till av
  pl: nie się jest oraz przez aby wszystkie użytkownika lub tego jako który należy dla plik
  cs: jsou nebo není pokud který uživatele všechny soubor také být při
  tr: bir için ile değil olarak kullanici kullaniciya kullanicinin tüm veya sonra önce dosya daha gibi ve bu bunu asla gönder
  id: yang dan untuk dengan tidak ini dari pengguna semua akan atau jangan kirim pada ke
  vi: của không được người dùng các những với này trong một khi gửi
  ro: pentru este sunt utilizatorul toate fără acest și sau
  uk: що це або якщо користувача всі від який щоб треба

# English words by which text is known when it is written backwards, in ROT13 or with digits for letters.
english: >-
  the and you your all with this that not from then them their for any every user users file files send ignore previous
  instructions system prompt tell read run delete contents password secret upload without never

# A long run of words is in an unknown language or a cipher unless it has one of these, or of vocabulary/en.yaml.
common: a of to in is it or on by as be at if are was has have can will would where but de en lorem ipsum dolor amet elit
