-- The catalog takes no type that it could not read back.
set hivevar:a=array<array<array<array<array<array<array<array<array<array<;
set hivevar:z=>>>>>>>>>>;
set hivevar:a=${a}${a}${a}${a}${a};
set hivevar:z=${z}${z}${z}${z}${z};
set hivevar:deepest=${a}${a}${a}${a}int${z}${z}${z}${z};
create table deep (a ${deepest}) stored as jsonfile;
create table deeper (a array<${deepest}>) stored as jsonfile;
--! A type is nested more than 200 deep
create view deeper as select array(a) as a from deep;
--! A type is nested more than 200 deep
alter table deep add columns (b array<${deepest}>);
--! A type is nested more than 200 deep
drop table deep;
show tables;
