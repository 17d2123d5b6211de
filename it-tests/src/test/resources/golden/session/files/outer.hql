set sourced=yes;
source ${system:skep.script.dir}/inner.hql;
