select path, get_json_object('{"a":[{"b":1},{"b":[2,3]},{"c":1.50}],"d":{"e":"x\\u00e9","e2":null},"n":[[1,2],[3]],"k":1,"k":2}', path) from (select explode(array('$.a.b', '$.a[*].b', '$.a[2]', '$.a[9]', '$.d.e', '$.d.e2', '$.n[*][0]', '$.n[0][1]', '$.k', '$[0]', 'a', '$.d.')) as path) t;
--> $.a.b	[1,2,3]
--> $.a[*].b	[1,2,3]
--> $.a[2]	{"c":1.5}
--> $.a[9]	NULL
--> $.d.e	xé
--> $.d.e2	NULL
--> $.n[*][0]	[1,3]
--> $.n[0][1]	2
--> $.k	2
--> $[0]	NULL
--> a	NULL
--> $.d.	NULL
select get_json_object('[1,2]', '$[1]'), get_json_object('[{"a":1}]', '$.a'), get_json_object('{"a":1,', '$.a'), get_json_object('{"a":1} x', '$.a'), get_json_object('', '$');
--> 2	NULL	NULL	1	NULL
select t.* from (select explode(array('{"a":1.50,"b":{"x": [1, 2e0]},"c":"é"}', '{"a":-0,"b":true,"c":null}', '{"a":1,', '[1]', null)) as json) j lateral view json_tuple(json, 'a', 'b', 'c', 'a') t;
--> 1.5	{"x":[1,2.0]}	é	1.5
--> 0	true	NULL	0
--> NULL	NULL	NULL	NULL
--> NULL	NULL	NULL	NULL
--> NULL	NULL	NULL	NULL
select json_read('{"A":1.7,"b":{"1":2}}', 'struct<a:int,b:map<int,decimal(4,1)>>'), json_read('', 'int'), json_read('"2020-01-01"', 'date');
--> {"a":1,"b":{1:2}}	NULL	2020-01-01
select json_read('{"z":1}', 'struct<a:int>');
--! json_read met the member z, which struct<a:int> lacks; add it to the type

select parse_url('http://u:p@h.example:80/p?k=v&e=#r', 'QUERY', 'e'), parse_url('http://u:p@h.example:80/p', 'AUTHORITY'), parse_url('http://h.example', 'host'), parse_url('no url', 'HOST');
--> 	u:p@h.example:80	NULL	NULL
select parse_url_tuple('http://h.example/p?k=v', 'FILE', 'QUERY:k', 'QUERY:z', 'REF');
--> /p?k=v	v	NULL	NULL

select xpath('<a><b>1</b></a>', 'a/b'), xpath('<a><b i="x"/><b i="y"/></a>', '//@i'), xpath_string('<a/>', 'b'), xpath_int('<a>x</a>', 'a'), xpath_double('<a>x</a>', 'a'), xpath_string('', 'a');
--> []	["x","y"]		0	NaN	NULL
select xpath_string('<a>', 'a');
--! xpath_string met malformed XML: XML document structures must start and end within the same entity.
select xpath('<a/>', 'count(a)');
--! xpath cannot evaluate 'count(a)': Can not convert #NUMBER to a NodeList!

-- An entity is expanded only if the document itself holds its text.
select xpath_string('<!DOCTYPE a [<!ENTITY own "bee"><!ENTITY other SYSTEM "file://${files}/entity.txt">]><a>&own;&other;</a>', 'a');
--> bee
