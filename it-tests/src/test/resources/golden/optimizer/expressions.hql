create table orders (id bigint, customer int, total decimal(9,2), note string);
create table customers (customer_id int, name string, country string);
insert into orders values (1, 1, 9.50, 'gift'), (2, 1, 20.00, null), (3, 2, 7.25, 'late'), (4, null, 1.00, 'cash');
insert into customers values (1, 'ann', 'NO'), (2, 'bo', 'PE'), (3, 'cy', 'PE');

-- Constants are folded, and a column is compared in its own type where that is exact.
explain logical select id + (1 + 2) from orders where customer = 2L and total > 5 and total < 9.999 and not (id <= 1);
--> Return _c0
-->   Project id + 3 AS _c0
-->     Filter total > 5.00 AND total < 9.999 AND id > 1 AND customer = 2
-->       Scan default.orders: id, customer, total
explain logical select case when 1 = 2 then note when customer > 1 then 'a' else 'b' end, coalesce(null, note, 'none', note) from orders;
--> Return _c0, _c1
-->   Project CASE WHEN customer > 1 THEN 'a' ELSE 'b' END AS _c0, coalesce(note, 'none') AS _c1
-->     Scan default.orders: customer, note
explain logical select id from orders where customer = 1 or customer = 2 or customer in (5, 6);
--> Return id
-->   Project id
-->     Filter customer IN (1, 2, 5, 6)
-->       Scan default.orders: id, customer
select id from orders where customer < 1.5 and customer <> 4294967297;
--> 1
--> 2

-- A cast that can give NULL keeps its fallback, and a failing constant waits for a row to reach it.
select coalesce(cast('abc' as int), 7), case when customer > 9 then 2147483647 + 1 else 0 end from orders where id = 1;
--> 7	0

-- NULL is as good as false in a filter, but not below NOT, nor in a value.
select id, customer = 1 or null, customer = 1 and null from orders;
--> 1	true	NULL
--> 2	true	NULL
--> 3	NULL	false
--> 4	NULL	NULL
select rand() = null, rand() <=> null;
--> NULL	false
select id from orders where not (customer = 1 and null);
--> 3

-- What may fail stays behind its guard, and cheap tests go first.
explain logical select id from orders where note like '%a%' and id + 9223372036854775804 > 0 and customer = 2;
--> Return id
-->   Project id
-->     Filter customer = 2 AND note LIKE '%a%' AND id + 9223372036854775804 > 0
-->       Scan default.orders: id, customer, note
select id from orders where id < 3 and id + 9223372036854775805 > 0;
--> 1
--> 2

-- Costly and random values are computed once.
explain logical select h, length(h) from (select md5(note) h from orders) t where h > 'a';
--> Return h, _c1
-->   Project h, length(h) AS _c1
-->     Filter h > 'a'
-->       Project md5(note) AS h
-->         Scan default.orders: note
select count(*) from (select rand() r from orders) t where r <> r;
--> 0
