create table ants (nest int, name string);
create table bees (nest bigint, name string);
create table wasps (nest string, name string);
insert into ants values (1, 'a1'), (2, 'a2'), (null, 'a0');
insert into bees values (2, 'b2'), (3, 'b3'), (4, 'b4'), (null, 'b0');
insert into wasps values ('2', 'w2'), ('2.0', 'w2 too'), ('3', 'w3'), ('5', 'w5');

-- A key gives rows if all the tables have it, or a preserved one does.
from uniquejoin ants a (a.nest), bees b (b.nest), wasps w (w.nest) select a.name, b.name, w.name;
--> a2	b2	w2
--> a2	b2	w2 too
select * from uniquejoin bees (bees.nest), preserve ants (nest), preserve wasps (nest);
--> NULL	NULL	1	a1	NULL	NULL
--> 2	b2	2	a2	2	w2
--> 2	b2	2	a2	2.0	w2 too
--> 3	b3	NULL	NULL	3	w3
--> NULL	NULL	NULL	NULL	5	w5
--> NULL	NULL	NULL	a0	NULL	NULL
select a.name, b.name from uniquejoin preserve ants a (nest + 1, 'x'), preserve bees b (nest, 'x') where b.name <> 'b4';
--> a1	b2
--> a2	b3
--> NULL	b0

select * from uniquejoin ants (nest, name), bees (nest);
--! Each table of a UNIQUEJOIN needs the same number of keys

-- The words stay free as names.
create table uniquejoin (preserve int);
select count(preserve) from uniquejoin u, ants;
--> 0
