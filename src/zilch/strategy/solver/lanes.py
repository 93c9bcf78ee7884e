"""A vector of 32 floats for compiled code. LLVM maps it onto whatever vector registers the processor has."""

# mypy: disable-error-code="no-untyped-call, attr-defined"

from collections.abc import Callable
from typing import Any

import numpy as np
from llvmlite import ir
from numba import extending, types
from numba.core import cgutils
from numba.extending import models, register_model

from .compiler import Function, compiled
from .menus import Singles

LANES = 32

_FLOAT = ir.FloatType()
_VECTOR = ir.VectorType(_FLOAT, LANES)
_CACHE_LINE = 64


class _VectorType(types.Type):
    def __init__(self) -> None:
        super().__init__("zilch_lanes")


@register_model(_VectorType)
class _VectorModel(models.PrimitiveModel):
    def __init__(self, manager: Any, numba_type: Any) -> None:
        super().__init__(manager, numba_type, _VECTOR)


_vector = _VectorType()
# The first argument is for Numba alone, so the signatures that callers see are not the written ones.
intrinsic: Callable[[Any], Callable[..., Any]] = extending.intrinsic
Typed = tuple[Any, Callable[..., Any]]


def in_lanes(function: Function) -> Function:
    """For one that takes or returns vectors, which only compiled code can call."""
    return compiled(function, forceinline=True, no_cpython_wrapper=True, cache=False)


def aligned_zeros(vectors: int) -> Singles:
    """A vector that straddles cache lines takes twice as long to load."""
    spare = np.zeros(vectors * LANES + _CACHE_LINE, np.float32)
    start = -spare.ctypes.data % _CACHE_LINE // spare.itemsize
    return spare[start : start + vectors * LANES]


def _address(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    floats = context.make_array(signature.args[0])(context, builder, arguments[0]).data
    return builder.gep(builder.bitcast(floats, _VECTOR.as_pointer()), [arguments[1]])


@intrinsic
def load(_typing: Any, floats: Any, _index: Any) -> Typed:
    """The vector with this index, in an array of floats."""

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.load(_address(context, builder, signature, arguments), align=4)

    return _vector(floats, types.intp), emit


@intrinsic
def store(_typing: Any, floats: Any, _index: Any, _value: Any) -> Typed:
    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        builder.store(arguments[2], _address(context, builder, signature, arguments), align=4)

    return types.none(floats, types.intp, _vector), emit


@intrinsic
def zeros(_typing: Any) -> Typed:
    return _vector(), lambda *_: ir.Constant(_VECTOR, None)


@intrinsic
def larger(_typing: Any, _one: Any, _other: Any) -> Typed:
    def emit(_context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        return builder.select(builder.fcmp_ordered(">", *arguments), *arguments)

    return _vector(_vector, _vector), emit


@intrinsic
def smaller(_typing: Any, _one: Any, _other: Any) -> Typed:
    def emit(_context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        return builder.select(builder.fcmp_ordered("<", *arguments), *arguments)

    return _vector(_vector, _vector), emit


@intrinsic
def less(_typing: Any, _one: Any, _other: Any) -> Typed:
    """The first less the second."""
    return _vector(_vector, _vector), lambda _context, builder, _signature, arguments: builder.fsub(
        *arguments
    )


@intrinsic
def where_above(_typing: Any, _one: Any, _other: Any, _then: Any, _otherwise: Any) -> Typed:
    def emit(_context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        return builder.select(builder.fcmp_ordered(">", *arguments[:2]), *arguments[2:])

    return _vector(_vector, _vector, _vector, _vector), emit


@intrinsic
def any_above(_typing: Any, _one: Any, _other: Any) -> Typed:
    def emit(_context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        bits = builder.bitcast(builder.fcmp_ordered(">", *arguments), ir.IntType(LANES))
        return builder.icmp_unsigned("!=", bits, bits.type(0))

    return types.boolean(_vector, _vector), emit


@intrinsic
def add_scaled(_typing: Any, _total: Any, _value: Any, _factor: Any) -> Typed:
    def emit(_context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        total, value, factor = arguments
        first = builder.insert_element(ir.Constant(_VECTOR, None), factor, ir.IntType(32)(0))
        factors = builder.shuffle_vector(
            first, first, ir.Constant(ir.VectorType(ir.IntType(32), LANES), None)
        )
        return builder.fadd(total, builder.fmul(value, factors, flags=["contract"]), flags=["contract"])

    return _vector(_vector, _vector, types.float32), emit


@intrinsic
def prefetch(_typing: Any, array: Any, _index: Any) -> Typed:
    """Asks for the element with this index to be brought into the cache. It need not exist."""

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        data = context.make_array(signature.args[0])(context, builder, arguments[0]).data
        word = ir.IntType(32)
        kind = ir.FunctionType(ir.VoidType(), [data.type, word, word, word])
        fetch = cgutils.get_or_insert_function(builder.module, kind, "llvm.prefetch.p0")
        builder.call(fetch, [builder.gep(data, [arguments[1]]), word(0), word(3), word(1)])

    return types.none(array, types.intp), emit
