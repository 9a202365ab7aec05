package caipan.gouji.v1;

import static io.grpc.MethodDescriptor.generateFullMethodName;

/**
 * <pre>
 * Referees Gouji (够级). It keeps nothing between calls, and apart from a Deal with no seed the same request
 * always gets the same answer, so every call is safe to retry. Analyze and Hint see no secrets and are
 * for game clients too; the rest is for backends.
 * </pre>
 */
@io.grpc.stub.annotations.GrpcGenerated
public final class GoujiServiceGrpc {

  private GoujiServiceGrpc() {}

  public static final java.lang.String SERVICE_NAME = "caipan.gouji.v1.GoujiService";

  // Static method descriptors that strictly reflect the proto.
  private static volatile io.grpc.MethodDescriptor<caipan.gouji.v1.DealRequest,
      caipan.gouji.v1.DealResponse> getDealMethod;

  @io.grpc.stub.annotations.RpcMethod(
      fullMethodName = SERVICE_NAME + '/' + "Deal",
      requestType = caipan.gouji.v1.DealRequest.class,
      responseType = caipan.gouji.v1.DealResponse.class,
      methodType = io.grpc.MethodDescriptor.MethodType.UNARY)
  public static io.grpc.MethodDescriptor<caipan.gouji.v1.DealRequest,
      caipan.gouji.v1.DealResponse> getDealMethod() {
    io.grpc.MethodDescriptor<caipan.gouji.v1.DealRequest, caipan.gouji.v1.DealResponse> getDealMethod;
    if ((getDealMethod = GoujiServiceGrpc.getDealMethod) == null) {
      synchronized (GoujiServiceGrpc.class) {
        if ((getDealMethod = GoujiServiceGrpc.getDealMethod) == null) {
          GoujiServiceGrpc.getDealMethod = getDealMethod =
              io.grpc.MethodDescriptor.<caipan.gouji.v1.DealRequest, caipan.gouji.v1.DealResponse>newBuilder()
              .setType(io.grpc.MethodDescriptor.MethodType.UNARY)
              .setFullMethodName(generateFullMethodName(SERVICE_NAME, "Deal"))
              .setSampledToLocalTracing(true)
              .setRequestMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  caipan.gouji.v1.DealRequest.getDefaultInstance()))
              .setResponseMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  caipan.gouji.v1.DealResponse.getDefaultInstance()))
              .setSchemaDescriptor(new GoujiServiceMethodDescriptorSupplier("Deal"))
              .build();
        }
      }
    }
    return getDealMethod;
  }

  private static volatile io.grpc.MethodDescriptor<caipan.gouji.v1.BidRequest,
      caipan.gouji.v1.BidResponse> getBidMethod;

  @io.grpc.stub.annotations.RpcMethod(
      fullMethodName = SERVICE_NAME + '/' + "Bid",
      requestType = caipan.gouji.v1.BidRequest.class,
      responseType = caipan.gouji.v1.BidResponse.class,
      methodType = io.grpc.MethodDescriptor.MethodType.UNARY)
  public static io.grpc.MethodDescriptor<caipan.gouji.v1.BidRequest,
      caipan.gouji.v1.BidResponse> getBidMethod() {
    io.grpc.MethodDescriptor<caipan.gouji.v1.BidRequest, caipan.gouji.v1.BidResponse> getBidMethod;
    if ((getBidMethod = GoujiServiceGrpc.getBidMethod) == null) {
      synchronized (GoujiServiceGrpc.class) {
        if ((getBidMethod = GoujiServiceGrpc.getBidMethod) == null) {
          GoujiServiceGrpc.getBidMethod = getBidMethod =
              io.grpc.MethodDescriptor.<caipan.gouji.v1.BidRequest, caipan.gouji.v1.BidResponse>newBuilder()
              .setType(io.grpc.MethodDescriptor.MethodType.UNARY)
              .setFullMethodName(generateFullMethodName(SERVICE_NAME, "Bid"))
              .setSampledToLocalTracing(true)
              .setRequestMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  caipan.gouji.v1.BidRequest.getDefaultInstance()))
              .setResponseMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  caipan.gouji.v1.BidResponse.getDefaultInstance()))
              .setSchemaDescriptor(new GoujiServiceMethodDescriptorSupplier("Bid"))
              .build();
        }
      }
    }
    return getBidMethod;
  }

  private static volatile io.grpc.MethodDescriptor<caipan.gouji.v1.PlayRequest,
      caipan.gouji.v1.PlayResponse> getPlayMethod;

  @io.grpc.stub.annotations.RpcMethod(
      fullMethodName = SERVICE_NAME + '/' + "Play",
      requestType = caipan.gouji.v1.PlayRequest.class,
      responseType = caipan.gouji.v1.PlayResponse.class,
      methodType = io.grpc.MethodDescriptor.MethodType.UNARY)
  public static io.grpc.MethodDescriptor<caipan.gouji.v1.PlayRequest,
      caipan.gouji.v1.PlayResponse> getPlayMethod() {
    io.grpc.MethodDescriptor<caipan.gouji.v1.PlayRequest, caipan.gouji.v1.PlayResponse> getPlayMethod;
    if ((getPlayMethod = GoujiServiceGrpc.getPlayMethod) == null) {
      synchronized (GoujiServiceGrpc.class) {
        if ((getPlayMethod = GoujiServiceGrpc.getPlayMethod) == null) {
          GoujiServiceGrpc.getPlayMethod = getPlayMethod =
              io.grpc.MethodDescriptor.<caipan.gouji.v1.PlayRequest, caipan.gouji.v1.PlayResponse>newBuilder()
              .setType(io.grpc.MethodDescriptor.MethodType.UNARY)
              .setFullMethodName(generateFullMethodName(SERVICE_NAME, "Play"))
              .setSampledToLocalTracing(true)
              .setRequestMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  caipan.gouji.v1.PlayRequest.getDefaultInstance()))
              .setResponseMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  caipan.gouji.v1.PlayResponse.getDefaultInstance()))
              .setSchemaDescriptor(new GoujiServiceMethodDescriptorSupplier("Play"))
              .build();
        }
      }
    }
    return getPlayMethod;
  }

  private static volatile io.grpc.MethodDescriptor<caipan.gouji.v1.TimeoutRequest,
      caipan.gouji.v1.TimeoutResponse> getTimeoutMethod;

  @io.grpc.stub.annotations.RpcMethod(
      fullMethodName = SERVICE_NAME + '/' + "Timeout",
      requestType = caipan.gouji.v1.TimeoutRequest.class,
      responseType = caipan.gouji.v1.TimeoutResponse.class,
      methodType = io.grpc.MethodDescriptor.MethodType.UNARY)
  public static io.grpc.MethodDescriptor<caipan.gouji.v1.TimeoutRequest,
      caipan.gouji.v1.TimeoutResponse> getTimeoutMethod() {
    io.grpc.MethodDescriptor<caipan.gouji.v1.TimeoutRequest, caipan.gouji.v1.TimeoutResponse> getTimeoutMethod;
    if ((getTimeoutMethod = GoujiServiceGrpc.getTimeoutMethod) == null) {
      synchronized (GoujiServiceGrpc.class) {
        if ((getTimeoutMethod = GoujiServiceGrpc.getTimeoutMethod) == null) {
          GoujiServiceGrpc.getTimeoutMethod = getTimeoutMethod =
              io.grpc.MethodDescriptor.<caipan.gouji.v1.TimeoutRequest, caipan.gouji.v1.TimeoutResponse>newBuilder()
              .setType(io.grpc.MethodDescriptor.MethodType.UNARY)
              .setFullMethodName(generateFullMethodName(SERVICE_NAME, "Timeout"))
              .setSampledToLocalTracing(true)
              .setRequestMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  caipan.gouji.v1.TimeoutRequest.getDefaultInstance()))
              .setResponseMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  caipan.gouji.v1.TimeoutResponse.getDefaultInstance()))
              .setSchemaDescriptor(new GoujiServiceMethodDescriptorSupplier("Timeout"))
              .build();
        }
      }
    }
    return getTimeoutMethod;
  }

  private static volatile io.grpc.MethodDescriptor<caipan.gouji.v1.SetTrusteeRequest,
      caipan.gouji.v1.SetTrusteeResponse> getSetTrusteeMethod;

  @io.grpc.stub.annotations.RpcMethod(
      fullMethodName = SERVICE_NAME + '/' + "SetTrustee",
      requestType = caipan.gouji.v1.SetTrusteeRequest.class,
      responseType = caipan.gouji.v1.SetTrusteeResponse.class,
      methodType = io.grpc.MethodDescriptor.MethodType.UNARY)
  public static io.grpc.MethodDescriptor<caipan.gouji.v1.SetTrusteeRequest,
      caipan.gouji.v1.SetTrusteeResponse> getSetTrusteeMethod() {
    io.grpc.MethodDescriptor<caipan.gouji.v1.SetTrusteeRequest, caipan.gouji.v1.SetTrusteeResponse> getSetTrusteeMethod;
    if ((getSetTrusteeMethod = GoujiServiceGrpc.getSetTrusteeMethod) == null) {
      synchronized (GoujiServiceGrpc.class) {
        if ((getSetTrusteeMethod = GoujiServiceGrpc.getSetTrusteeMethod) == null) {
          GoujiServiceGrpc.getSetTrusteeMethod = getSetTrusteeMethod =
              io.grpc.MethodDescriptor.<caipan.gouji.v1.SetTrusteeRequest, caipan.gouji.v1.SetTrusteeResponse>newBuilder()
              .setType(io.grpc.MethodDescriptor.MethodType.UNARY)
              .setFullMethodName(generateFullMethodName(SERVICE_NAME, "SetTrustee"))
              .setSampledToLocalTracing(true)
              .setRequestMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  caipan.gouji.v1.SetTrusteeRequest.getDefaultInstance()))
              .setResponseMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  caipan.gouji.v1.SetTrusteeResponse.getDefaultInstance()))
              .setSchemaDescriptor(new GoujiServiceMethodDescriptorSupplier("SetTrustee"))
              .build();
        }
      }
    }
    return getSetTrusteeMethod;
  }

  private static volatile io.grpc.MethodDescriptor<caipan.gouji.v1.GetTurnRequest,
      caipan.gouji.v1.GetTurnResponse> getGetTurnMethod;

  @io.grpc.stub.annotations.RpcMethod(
      fullMethodName = SERVICE_NAME + '/' + "GetTurn",
      requestType = caipan.gouji.v1.GetTurnRequest.class,
      responseType = caipan.gouji.v1.GetTurnResponse.class,
      methodType = io.grpc.MethodDescriptor.MethodType.UNARY)
  public static io.grpc.MethodDescriptor<caipan.gouji.v1.GetTurnRequest,
      caipan.gouji.v1.GetTurnResponse> getGetTurnMethod() {
    io.grpc.MethodDescriptor<caipan.gouji.v1.GetTurnRequest, caipan.gouji.v1.GetTurnResponse> getGetTurnMethod;
    if ((getGetTurnMethod = GoujiServiceGrpc.getGetTurnMethod) == null) {
      synchronized (GoujiServiceGrpc.class) {
        if ((getGetTurnMethod = GoujiServiceGrpc.getGetTurnMethod) == null) {
          GoujiServiceGrpc.getGetTurnMethod = getGetTurnMethod =
              io.grpc.MethodDescriptor.<caipan.gouji.v1.GetTurnRequest, caipan.gouji.v1.GetTurnResponse>newBuilder()
              .setType(io.grpc.MethodDescriptor.MethodType.UNARY)
              .setFullMethodName(generateFullMethodName(SERVICE_NAME, "GetTurn"))
              .setSampledToLocalTracing(true)
              .setRequestMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  caipan.gouji.v1.GetTurnRequest.getDefaultInstance()))
              .setResponseMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  caipan.gouji.v1.GetTurnResponse.getDefaultInstance()))
              .setSchemaDescriptor(new GoujiServiceMethodDescriptorSupplier("GetTurn"))
              .build();
        }
      }
    }
    return getGetTurnMethod;
  }

  private static volatile io.grpc.MethodDescriptor<caipan.gouji.v1.ScoreRequest,
      caipan.gouji.v1.ScoreResponse> getScoreMethod;

  @io.grpc.stub.annotations.RpcMethod(
      fullMethodName = SERVICE_NAME + '/' + "Score",
      requestType = caipan.gouji.v1.ScoreRequest.class,
      responseType = caipan.gouji.v1.ScoreResponse.class,
      methodType = io.grpc.MethodDescriptor.MethodType.UNARY)
  public static io.grpc.MethodDescriptor<caipan.gouji.v1.ScoreRequest,
      caipan.gouji.v1.ScoreResponse> getScoreMethod() {
    io.grpc.MethodDescriptor<caipan.gouji.v1.ScoreRequest, caipan.gouji.v1.ScoreResponse> getScoreMethod;
    if ((getScoreMethod = GoujiServiceGrpc.getScoreMethod) == null) {
      synchronized (GoujiServiceGrpc.class) {
        if ((getScoreMethod = GoujiServiceGrpc.getScoreMethod) == null) {
          GoujiServiceGrpc.getScoreMethod = getScoreMethod =
              io.grpc.MethodDescriptor.<caipan.gouji.v1.ScoreRequest, caipan.gouji.v1.ScoreResponse>newBuilder()
              .setType(io.grpc.MethodDescriptor.MethodType.UNARY)
              .setFullMethodName(generateFullMethodName(SERVICE_NAME, "Score"))
              .setSampledToLocalTracing(true)
              .setRequestMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  caipan.gouji.v1.ScoreRequest.getDefaultInstance()))
              .setResponseMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  caipan.gouji.v1.ScoreResponse.getDefaultInstance()))
              .setSchemaDescriptor(new GoujiServiceMethodDescriptorSupplier("Score"))
              .build();
        }
      }
    }
    return getScoreMethod;
  }

  private static volatile io.grpc.MethodDescriptor<caipan.gouji.v1.AnalyzeRequest,
      caipan.gouji.v1.AnalyzeResponse> getAnalyzeMethod;

  @io.grpc.stub.annotations.RpcMethod(
      fullMethodName = SERVICE_NAME + '/' + "Analyze",
      requestType = caipan.gouji.v1.AnalyzeRequest.class,
      responseType = caipan.gouji.v1.AnalyzeResponse.class,
      methodType = io.grpc.MethodDescriptor.MethodType.UNARY)
  public static io.grpc.MethodDescriptor<caipan.gouji.v1.AnalyzeRequest,
      caipan.gouji.v1.AnalyzeResponse> getAnalyzeMethod() {
    io.grpc.MethodDescriptor<caipan.gouji.v1.AnalyzeRequest, caipan.gouji.v1.AnalyzeResponse> getAnalyzeMethod;
    if ((getAnalyzeMethod = GoujiServiceGrpc.getAnalyzeMethod) == null) {
      synchronized (GoujiServiceGrpc.class) {
        if ((getAnalyzeMethod = GoujiServiceGrpc.getAnalyzeMethod) == null) {
          GoujiServiceGrpc.getAnalyzeMethod = getAnalyzeMethod =
              io.grpc.MethodDescriptor.<caipan.gouji.v1.AnalyzeRequest, caipan.gouji.v1.AnalyzeResponse>newBuilder()
              .setType(io.grpc.MethodDescriptor.MethodType.UNARY)
              .setFullMethodName(generateFullMethodName(SERVICE_NAME, "Analyze"))
              .setSampledToLocalTracing(true)
              .setRequestMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  caipan.gouji.v1.AnalyzeRequest.getDefaultInstance()))
              .setResponseMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  caipan.gouji.v1.AnalyzeResponse.getDefaultInstance()))
              .setSchemaDescriptor(new GoujiServiceMethodDescriptorSupplier("Analyze"))
              .build();
        }
      }
    }
    return getAnalyzeMethod;
  }

  private static volatile io.grpc.MethodDescriptor<caipan.gouji.v1.HintRequest,
      caipan.gouji.v1.HintResponse> getHintMethod;

  @io.grpc.stub.annotations.RpcMethod(
      fullMethodName = SERVICE_NAME + '/' + "Hint",
      requestType = caipan.gouji.v1.HintRequest.class,
      responseType = caipan.gouji.v1.HintResponse.class,
      methodType = io.grpc.MethodDescriptor.MethodType.UNARY)
  public static io.grpc.MethodDescriptor<caipan.gouji.v1.HintRequest,
      caipan.gouji.v1.HintResponse> getHintMethod() {
    io.grpc.MethodDescriptor<caipan.gouji.v1.HintRequest, caipan.gouji.v1.HintResponse> getHintMethod;
    if ((getHintMethod = GoujiServiceGrpc.getHintMethod) == null) {
      synchronized (GoujiServiceGrpc.class) {
        if ((getHintMethod = GoujiServiceGrpc.getHintMethod) == null) {
          GoujiServiceGrpc.getHintMethod = getHintMethod =
              io.grpc.MethodDescriptor.<caipan.gouji.v1.HintRequest, caipan.gouji.v1.HintResponse>newBuilder()
              .setType(io.grpc.MethodDescriptor.MethodType.UNARY)
              .setFullMethodName(generateFullMethodName(SERVICE_NAME, "Hint"))
              .setSampledToLocalTracing(true)
              .setRequestMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  caipan.gouji.v1.HintRequest.getDefaultInstance()))
              .setResponseMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  caipan.gouji.v1.HintResponse.getDefaultInstance()))
              .setSchemaDescriptor(new GoujiServiceMethodDescriptorSupplier("Hint"))
              .build();
        }
      }
    }
    return getHintMethod;
  }

  private static volatile io.grpc.MethodDescriptor<caipan.gouji.v1.GetRecordRequest,
      caipan.gouji.v1.GetRecordResponse> getGetRecordMethod;

  @io.grpc.stub.annotations.RpcMethod(
      fullMethodName = SERVICE_NAME + '/' + "GetRecord",
      requestType = caipan.gouji.v1.GetRecordRequest.class,
      responseType = caipan.gouji.v1.GetRecordResponse.class,
      methodType = io.grpc.MethodDescriptor.MethodType.UNARY)
  public static io.grpc.MethodDescriptor<caipan.gouji.v1.GetRecordRequest,
      caipan.gouji.v1.GetRecordResponse> getGetRecordMethod() {
    io.grpc.MethodDescriptor<caipan.gouji.v1.GetRecordRequest, caipan.gouji.v1.GetRecordResponse> getGetRecordMethod;
    if ((getGetRecordMethod = GoujiServiceGrpc.getGetRecordMethod) == null) {
      synchronized (GoujiServiceGrpc.class) {
        if ((getGetRecordMethod = GoujiServiceGrpc.getGetRecordMethod) == null) {
          GoujiServiceGrpc.getGetRecordMethod = getGetRecordMethod =
              io.grpc.MethodDescriptor.<caipan.gouji.v1.GetRecordRequest, caipan.gouji.v1.GetRecordResponse>newBuilder()
              .setType(io.grpc.MethodDescriptor.MethodType.UNARY)
              .setFullMethodName(generateFullMethodName(SERVICE_NAME, "GetRecord"))
              .setSampledToLocalTracing(true)
              .setRequestMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  caipan.gouji.v1.GetRecordRequest.getDefaultInstance()))
              .setResponseMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  caipan.gouji.v1.GetRecordResponse.getDefaultInstance()))
              .setSchemaDescriptor(new GoujiServiceMethodDescriptorSupplier("GetRecord"))
              .build();
        }
      }
    }
    return getGetRecordMethod;
  }

  private static volatile io.grpc.MethodDescriptor<caipan.gouji.v1.ReplayRequest,
      caipan.gouji.v1.ReplayResponse> getReplayMethod;

  @io.grpc.stub.annotations.RpcMethod(
      fullMethodName = SERVICE_NAME + '/' + "Replay",
      requestType = caipan.gouji.v1.ReplayRequest.class,
      responseType = caipan.gouji.v1.ReplayResponse.class,
      methodType = io.grpc.MethodDescriptor.MethodType.UNARY)
  public static io.grpc.MethodDescriptor<caipan.gouji.v1.ReplayRequest,
      caipan.gouji.v1.ReplayResponse> getReplayMethod() {
    io.grpc.MethodDescriptor<caipan.gouji.v1.ReplayRequest, caipan.gouji.v1.ReplayResponse> getReplayMethod;
    if ((getReplayMethod = GoujiServiceGrpc.getReplayMethod) == null) {
      synchronized (GoujiServiceGrpc.class) {
        if ((getReplayMethod = GoujiServiceGrpc.getReplayMethod) == null) {
          GoujiServiceGrpc.getReplayMethod = getReplayMethod =
              io.grpc.MethodDescriptor.<caipan.gouji.v1.ReplayRequest, caipan.gouji.v1.ReplayResponse>newBuilder()
              .setType(io.grpc.MethodDescriptor.MethodType.UNARY)
              .setFullMethodName(generateFullMethodName(SERVICE_NAME, "Replay"))
              .setSampledToLocalTracing(true)
              .setRequestMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  caipan.gouji.v1.ReplayRequest.getDefaultInstance()))
              .setResponseMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  caipan.gouji.v1.ReplayResponse.getDefaultInstance()))
              .setSchemaDescriptor(new GoujiServiceMethodDescriptorSupplier("Replay"))
              .build();
        }
      }
    }
    return getReplayMethod;
  }

  private static volatile io.grpc.MethodDescriptor<caipan.gouji.v1.BatchRequest,
      caipan.gouji.v1.BatchResponse> getBatchMethod;

  @io.grpc.stub.annotations.RpcMethod(
      fullMethodName = SERVICE_NAME + '/' + "Batch",
      requestType = caipan.gouji.v1.BatchRequest.class,
      responseType = caipan.gouji.v1.BatchResponse.class,
      methodType = io.grpc.MethodDescriptor.MethodType.UNARY)
  public static io.grpc.MethodDescriptor<caipan.gouji.v1.BatchRequest,
      caipan.gouji.v1.BatchResponse> getBatchMethod() {
    io.grpc.MethodDescriptor<caipan.gouji.v1.BatchRequest, caipan.gouji.v1.BatchResponse> getBatchMethod;
    if ((getBatchMethod = GoujiServiceGrpc.getBatchMethod) == null) {
      synchronized (GoujiServiceGrpc.class) {
        if ((getBatchMethod = GoujiServiceGrpc.getBatchMethod) == null) {
          GoujiServiceGrpc.getBatchMethod = getBatchMethod =
              io.grpc.MethodDescriptor.<caipan.gouji.v1.BatchRequest, caipan.gouji.v1.BatchResponse>newBuilder()
              .setType(io.grpc.MethodDescriptor.MethodType.UNARY)
              .setFullMethodName(generateFullMethodName(SERVICE_NAME, "Batch"))
              .setSampledToLocalTracing(true)
              .setRequestMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  caipan.gouji.v1.BatchRequest.getDefaultInstance()))
              .setResponseMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  caipan.gouji.v1.BatchResponse.getDefaultInstance()))
              .setSchemaDescriptor(new GoujiServiceMethodDescriptorSupplier("Batch"))
              .build();
        }
      }
    }
    return getBatchMethod;
  }

  private static volatile io.grpc.MethodDescriptor<caipan.gouji.v1.ListRulesRequest,
      caipan.gouji.v1.ListRulesResponse> getListRulesMethod;

  @io.grpc.stub.annotations.RpcMethod(
      fullMethodName = SERVICE_NAME + '/' + "ListRules",
      requestType = caipan.gouji.v1.ListRulesRequest.class,
      responseType = caipan.gouji.v1.ListRulesResponse.class,
      methodType = io.grpc.MethodDescriptor.MethodType.UNARY)
  public static io.grpc.MethodDescriptor<caipan.gouji.v1.ListRulesRequest,
      caipan.gouji.v1.ListRulesResponse> getListRulesMethod() {
    io.grpc.MethodDescriptor<caipan.gouji.v1.ListRulesRequest, caipan.gouji.v1.ListRulesResponse> getListRulesMethod;
    if ((getListRulesMethod = GoujiServiceGrpc.getListRulesMethod) == null) {
      synchronized (GoujiServiceGrpc.class) {
        if ((getListRulesMethod = GoujiServiceGrpc.getListRulesMethod) == null) {
          GoujiServiceGrpc.getListRulesMethod = getListRulesMethod =
              io.grpc.MethodDescriptor.<caipan.gouji.v1.ListRulesRequest, caipan.gouji.v1.ListRulesResponse>newBuilder()
              .setType(io.grpc.MethodDescriptor.MethodType.UNARY)
              .setFullMethodName(generateFullMethodName(SERVICE_NAME, "ListRules"))
              .setSampledToLocalTracing(true)
              .setRequestMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  caipan.gouji.v1.ListRulesRequest.getDefaultInstance()))
              .setResponseMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  caipan.gouji.v1.ListRulesResponse.getDefaultInstance()))
              .setSchemaDescriptor(new GoujiServiceMethodDescriptorSupplier("ListRules"))
              .build();
        }
      }
    }
    return getListRulesMethod;
  }

  /**
   * Creates a new async stub that supports all call types for the service
   */
  public static GoujiServiceStub newStub(io.grpc.Channel channel) {
    io.grpc.stub.AbstractStub.StubFactory<GoujiServiceStub> factory =
      new io.grpc.stub.AbstractStub.StubFactory<GoujiServiceStub>() {
        @java.lang.Override
        public GoujiServiceStub newStub(io.grpc.Channel channel, io.grpc.CallOptions callOptions) {
          return new GoujiServiceStub(channel, callOptions);
        }
      };
    return GoujiServiceStub.newStub(factory, channel);
  }

  /**
   * Creates a new blocking-style stub that supports all types of calls on the service
   */
  public static GoujiServiceBlockingV2Stub newBlockingV2Stub(
      io.grpc.Channel channel) {
    io.grpc.stub.AbstractStub.StubFactory<GoujiServiceBlockingV2Stub> factory =
      new io.grpc.stub.AbstractStub.StubFactory<GoujiServiceBlockingV2Stub>() {
        @java.lang.Override
        public GoujiServiceBlockingV2Stub newStub(io.grpc.Channel channel, io.grpc.CallOptions callOptions) {
          return new GoujiServiceBlockingV2Stub(channel, callOptions);
        }
      };
    return GoujiServiceBlockingV2Stub.newStub(factory, channel);
  }

  /**
   * Creates a new blocking-style stub that supports unary and streaming output calls on the service
   */
  public static GoujiServiceBlockingStub newBlockingStub(
      io.grpc.Channel channel) {
    io.grpc.stub.AbstractStub.StubFactory<GoujiServiceBlockingStub> factory =
      new io.grpc.stub.AbstractStub.StubFactory<GoujiServiceBlockingStub>() {
        @java.lang.Override
        public GoujiServiceBlockingStub newStub(io.grpc.Channel channel, io.grpc.CallOptions callOptions) {
          return new GoujiServiceBlockingStub(channel, callOptions);
        }
      };
    return GoujiServiceBlockingStub.newStub(factory, channel);
  }

  /**
   * Creates a new ListenableFuture-style stub that supports unary calls on the service
   */
  public static GoujiServiceFutureStub newFutureStub(
      io.grpc.Channel channel) {
    io.grpc.stub.AbstractStub.StubFactory<GoujiServiceFutureStub> factory =
      new io.grpc.stub.AbstractStub.StubFactory<GoujiServiceFutureStub>() {
        @java.lang.Override
        public GoujiServiceFutureStub newStub(io.grpc.Channel channel, io.grpc.CallOptions callOptions) {
          return new GoujiServiceFutureStub(channel, callOptions);
        }
      };
    return GoujiServiceFutureStub.newStub(factory, channel);
  }

  /**
   * <pre>
   * Referees Gouji (够级). It keeps nothing between calls, and apart from a Deal with no seed the same request
   * always gets the same answer, so every call is safe to retry. Analyze and Hint see no secrets and are
   * for game clients too; the rest is for backends.
   * </pre>
   */
  public interface AsyncService {

    /**
     * <pre>
     * Starts a hand.
     * </pre>
     */
    default void deal(caipan.gouji.v1.DealRequest request,
        io.grpc.stub.StreamObserver<caipan.gouji.v1.DealResponse> responseObserver) {
      io.grpc.stub.ServerCalls.asyncUnimplementedUnaryCall(getDealMethod(), responseObserver);
    }

    /**
     * <pre>
     * Pays or returns tribute, or declares or declines a revolution.
     * </pre>
     */
    default void bid(caipan.gouji.v1.BidRequest request,
        io.grpc.stub.StreamObserver<caipan.gouji.v1.BidResponse> responseObserver) {
      io.grpc.stub.ServerCalls.asyncUnimplementedUnaryCall(getBidMethod(), responseObserver);
    }

    /**
     * <pre>
     * Plays, passes, burns or concedes.
     * </pre>
     */
    default void play(caipan.gouji.v1.PlayRequest request,
        io.grpc.stub.StreamObserver<caipan.gouji.v1.PlayResponse> responseObserver) {
      io.grpc.stub.ServerCalls.asyncUnimplementedUnaryCall(getPlayMethod(), responseObserver);
    }

    /**
     * <pre>
     * The seat on turn ran out of time: it becomes a trustee, and its timeout action is played.
     * </pre>
     */
    default void timeout(caipan.gouji.v1.TimeoutRequest request,
        io.grpc.stub.StreamObserver<caipan.gouji.v1.TimeoutResponse> responseObserver) {
      io.grpc.stub.ServerCalls.asyncUnimplementedUnaryCall(getTimeoutMethod(), responseObserver);
    }

    /**
     * <pre>
     * Turns a seat's trusteeship (托管) on or off. Turned on by the seat on turn, it plays at once.
     * </pre>
     */
    default void setTrustee(caipan.gouji.v1.SetTrusteeRequest request,
        io.grpc.stub.StreamObserver<caipan.gouji.v1.SetTrusteeResponse> responseObserver) {
      io.grpc.stub.ServerCalls.asyncUnimplementedUnaryCall(getSetTrusteeMethod(), responseObserver);
    }

    /**
     * <pre>
     * Gives the current Turn again, without events.
     * </pre>
     */
    default void getTurn(caipan.gouji.v1.GetTurnRequest request,
        io.grpc.stub.StreamObserver<caipan.gouji.v1.GetTurnResponse> responseObserver) {
      io.grpc.stub.ServerCalls.asyncUnimplementedUnaryCall(getGetTurnMethod(), responseObserver);
    }

    /**
     * <pre>
     * Scores a finished hand, or the bare facts of one.
     * </pre>
     */
    default void score(caipan.gouji.v1.ScoreRequest request,
        io.grpc.stub.StreamObserver<caipan.gouji.v1.ScoreResponse> responseObserver) {
      io.grpc.stub.ServerCalls.asyncUnimplementedUnaryCall(getScoreMethod(), responseObserver);
    }

    /**
     * <pre>
     * Lists a hand's legal plays, or judges chosen cards, exactly as Play would. Needs no state.
     * </pre>
     */
    default void analyze(caipan.gouji.v1.AnalyzeRequest request,
        io.grpc.stub.StreamObserver<caipan.gouji.v1.AnalyzeResponse> responseObserver) {
      io.grpc.stub.ServerCalls.asyncUnimplementedUnaryCall(getAnalyzeMethod(), responseObserver);
    }

    /**
     * <pre>
     * Ranks the legal actions of the seat on turn, from its View alone.
     * </pre>
     */
    default void hint(caipan.gouji.v1.HintRequest request,
        io.grpc.stub.StreamObserver<caipan.gouji.v1.HintResponse> responseObserver) {
      io.grpc.stub.ServerCalls.asyncUnimplementedUnaryCall(getHintMethod(), responseObserver);
    }

    /**
     * <pre>
     * Gives the hand's record so far.
     * </pre>
     */
    default void getRecord(caipan.gouji.v1.GetRecordRequest request,
        io.grpc.stub.StreamObserver<caipan.gouji.v1.GetRecordResponse> responseObserver) {
      io.grpc.stub.ServerCalls.asyncUnimplementedUnaryCall(getGetRecordMethod(), responseObserver);
    }

    /**
     * <pre>
     * Plays a record through, to its end or to a step.
     * </pre>
     */
    default void replay(caipan.gouji.v1.ReplayRequest request,
        io.grpc.stub.StreamObserver<caipan.gouji.v1.ReplayResponse> responseObserver) {
      io.grpc.stub.ServerCalls.asyncUnimplementedUnaryCall(getReplayMethod(), responseObserver);
    }

    /**
     * <pre>
     * Makes up to 256 independent table calls.
     * </pre>
     */
    default void batch(caipan.gouji.v1.BatchRequest request,
        io.grpc.stub.StreamObserver<caipan.gouji.v1.BatchResponse> responseObserver) {
      io.grpc.stub.ServerCalls.asyncUnimplementedUnaryCall(getBatchMethod(), responseObserver);
    }

    /**
     * <pre>
     * Lists the presets and the house rules.
     * </pre>
     */
    default void listRules(caipan.gouji.v1.ListRulesRequest request,
        io.grpc.stub.StreamObserver<caipan.gouji.v1.ListRulesResponse> responseObserver) {
      io.grpc.stub.ServerCalls.asyncUnimplementedUnaryCall(getListRulesMethod(), responseObserver);
    }
  }

  /**
   * Base class for the server implementation of the service GoujiService.
   * <pre>
   * Referees Gouji (够级). It keeps nothing between calls, and apart from a Deal with no seed the same request
   * always gets the same answer, so every call is safe to retry. Analyze and Hint see no secrets and are
   * for game clients too; the rest is for backends.
   * </pre>
   */
  public static abstract class GoujiServiceImplBase
      implements io.grpc.BindableService, AsyncService {

    @java.lang.Override public final io.grpc.ServerServiceDefinition bindService() {
      return GoujiServiceGrpc.bindService(this);
    }
  }

  /**
   * A stub to allow clients to do asynchronous rpc calls to service GoujiService.
   * <pre>
   * Referees Gouji (够级). It keeps nothing between calls, and apart from a Deal with no seed the same request
   * always gets the same answer, so every call is safe to retry. Analyze and Hint see no secrets and are
   * for game clients too; the rest is for backends.
   * </pre>
   */
  public static final class GoujiServiceStub
      extends io.grpc.stub.AbstractAsyncStub<GoujiServiceStub> {
    private GoujiServiceStub(
        io.grpc.Channel channel, io.grpc.CallOptions callOptions) {
      super(channel, callOptions);
    }

    @java.lang.Override
    protected GoujiServiceStub build(
        io.grpc.Channel channel, io.grpc.CallOptions callOptions) {
      return new GoujiServiceStub(channel, callOptions);
    }

    /**
     * <pre>
     * Starts a hand.
     * </pre>
     */
    public void deal(caipan.gouji.v1.DealRequest request,
        io.grpc.stub.StreamObserver<caipan.gouji.v1.DealResponse> responseObserver) {
      io.grpc.stub.ClientCalls.asyncUnaryCall(
          getChannel().newCall(getDealMethod(), getCallOptions()), request, responseObserver);
    }

    /**
     * <pre>
     * Pays or returns tribute, or declares or declines a revolution.
     * </pre>
     */
    public void bid(caipan.gouji.v1.BidRequest request,
        io.grpc.stub.StreamObserver<caipan.gouji.v1.BidResponse> responseObserver) {
      io.grpc.stub.ClientCalls.asyncUnaryCall(
          getChannel().newCall(getBidMethod(), getCallOptions()), request, responseObserver);
    }

    /**
     * <pre>
     * Plays, passes, burns or concedes.
     * </pre>
     */
    public void play(caipan.gouji.v1.PlayRequest request,
        io.grpc.stub.StreamObserver<caipan.gouji.v1.PlayResponse> responseObserver) {
      io.grpc.stub.ClientCalls.asyncUnaryCall(
          getChannel().newCall(getPlayMethod(), getCallOptions()), request, responseObserver);
    }

    /**
     * <pre>
     * The seat on turn ran out of time: it becomes a trustee, and its timeout action is played.
     * </pre>
     */
    public void timeout(caipan.gouji.v1.TimeoutRequest request,
        io.grpc.stub.StreamObserver<caipan.gouji.v1.TimeoutResponse> responseObserver) {
      io.grpc.stub.ClientCalls.asyncUnaryCall(
          getChannel().newCall(getTimeoutMethod(), getCallOptions()), request, responseObserver);
    }

    /**
     * <pre>
     * Turns a seat's trusteeship (托管) on or off. Turned on by the seat on turn, it plays at once.
     * </pre>
     */
    public void setTrustee(caipan.gouji.v1.SetTrusteeRequest request,
        io.grpc.stub.StreamObserver<caipan.gouji.v1.SetTrusteeResponse> responseObserver) {
      io.grpc.stub.ClientCalls.asyncUnaryCall(
          getChannel().newCall(getSetTrusteeMethod(), getCallOptions()), request, responseObserver);
    }

    /**
     * <pre>
     * Gives the current Turn again, without events.
     * </pre>
     */
    public void getTurn(caipan.gouji.v1.GetTurnRequest request,
        io.grpc.stub.StreamObserver<caipan.gouji.v1.GetTurnResponse> responseObserver) {
      io.grpc.stub.ClientCalls.asyncUnaryCall(
          getChannel().newCall(getGetTurnMethod(), getCallOptions()), request, responseObserver);
    }

    /**
     * <pre>
     * Scores a finished hand, or the bare facts of one.
     * </pre>
     */
    public void score(caipan.gouji.v1.ScoreRequest request,
        io.grpc.stub.StreamObserver<caipan.gouji.v1.ScoreResponse> responseObserver) {
      io.grpc.stub.ClientCalls.asyncUnaryCall(
          getChannel().newCall(getScoreMethod(), getCallOptions()), request, responseObserver);
    }

    /**
     * <pre>
     * Lists a hand's legal plays, or judges chosen cards, exactly as Play would. Needs no state.
     * </pre>
     */
    public void analyze(caipan.gouji.v1.AnalyzeRequest request,
        io.grpc.stub.StreamObserver<caipan.gouji.v1.AnalyzeResponse> responseObserver) {
      io.grpc.stub.ClientCalls.asyncUnaryCall(
          getChannel().newCall(getAnalyzeMethod(), getCallOptions()), request, responseObserver);
    }

    /**
     * <pre>
     * Ranks the legal actions of the seat on turn, from its View alone.
     * </pre>
     */
    public void hint(caipan.gouji.v1.HintRequest request,
        io.grpc.stub.StreamObserver<caipan.gouji.v1.HintResponse> responseObserver) {
      io.grpc.stub.ClientCalls.asyncUnaryCall(
          getChannel().newCall(getHintMethod(), getCallOptions()), request, responseObserver);
    }

    /**
     * <pre>
     * Gives the hand's record so far.
     * </pre>
     */
    public void getRecord(caipan.gouji.v1.GetRecordRequest request,
        io.grpc.stub.StreamObserver<caipan.gouji.v1.GetRecordResponse> responseObserver) {
      io.grpc.stub.ClientCalls.asyncUnaryCall(
          getChannel().newCall(getGetRecordMethod(), getCallOptions()), request, responseObserver);
    }

    /**
     * <pre>
     * Plays a record through, to its end or to a step.
     * </pre>
     */
    public void replay(caipan.gouji.v1.ReplayRequest request,
        io.grpc.stub.StreamObserver<caipan.gouji.v1.ReplayResponse> responseObserver) {
      io.grpc.stub.ClientCalls.asyncUnaryCall(
          getChannel().newCall(getReplayMethod(), getCallOptions()), request, responseObserver);
    }

    /**
     * <pre>
     * Makes up to 256 independent table calls.
     * </pre>
     */
    public void batch(caipan.gouji.v1.BatchRequest request,
        io.grpc.stub.StreamObserver<caipan.gouji.v1.BatchResponse> responseObserver) {
      io.grpc.stub.ClientCalls.asyncUnaryCall(
          getChannel().newCall(getBatchMethod(), getCallOptions()), request, responseObserver);
    }

    /**
     * <pre>
     * Lists the presets and the house rules.
     * </pre>
     */
    public void listRules(caipan.gouji.v1.ListRulesRequest request,
        io.grpc.stub.StreamObserver<caipan.gouji.v1.ListRulesResponse> responseObserver) {
      io.grpc.stub.ClientCalls.asyncUnaryCall(
          getChannel().newCall(getListRulesMethod(), getCallOptions()), request, responseObserver);
    }
  }

  /**
   * A stub to allow clients to do synchronous rpc calls to service GoujiService.
   * <pre>
   * Referees Gouji (够级). It keeps nothing between calls, and apart from a Deal with no seed the same request
   * always gets the same answer, so every call is safe to retry. Analyze and Hint see no secrets and are
   * for game clients too; the rest is for backends.
   * </pre>
   */
  public static final class GoujiServiceBlockingV2Stub
      extends io.grpc.stub.AbstractBlockingStub<GoujiServiceBlockingV2Stub> {
    private GoujiServiceBlockingV2Stub(
        io.grpc.Channel channel, io.grpc.CallOptions callOptions) {
      super(channel, callOptions);
    }

    @java.lang.Override
    protected GoujiServiceBlockingV2Stub build(
        io.grpc.Channel channel, io.grpc.CallOptions callOptions) {
      return new GoujiServiceBlockingV2Stub(channel, callOptions);
    }

    /**
     * <pre>
     * Starts a hand.
     * </pre>
     */
    public caipan.gouji.v1.DealResponse deal(caipan.gouji.v1.DealRequest request) throws io.grpc.StatusException {
      return io.grpc.stub.ClientCalls.blockingV2UnaryCall(
          getChannel(), getDealMethod(), getCallOptions(), request);
    }

    /**
     * <pre>
     * Pays or returns tribute, or declares or declines a revolution.
     * </pre>
     */
    public caipan.gouji.v1.BidResponse bid(caipan.gouji.v1.BidRequest request) throws io.grpc.StatusException {
      return io.grpc.stub.ClientCalls.blockingV2UnaryCall(
          getChannel(), getBidMethod(), getCallOptions(), request);
    }

    /**
     * <pre>
     * Plays, passes, burns or concedes.
     * </pre>
     */
    public caipan.gouji.v1.PlayResponse play(caipan.gouji.v1.PlayRequest request) throws io.grpc.StatusException {
      return io.grpc.stub.ClientCalls.blockingV2UnaryCall(
          getChannel(), getPlayMethod(), getCallOptions(), request);
    }

    /**
     * <pre>
     * The seat on turn ran out of time: it becomes a trustee, and its timeout action is played.
     * </pre>
     */
    public caipan.gouji.v1.TimeoutResponse timeout(caipan.gouji.v1.TimeoutRequest request) throws io.grpc.StatusException {
      return io.grpc.stub.ClientCalls.blockingV2UnaryCall(
          getChannel(), getTimeoutMethod(), getCallOptions(), request);
    }

    /**
     * <pre>
     * Turns a seat's trusteeship (托管) on or off. Turned on by the seat on turn, it plays at once.
     * </pre>
     */
    public caipan.gouji.v1.SetTrusteeResponse setTrustee(caipan.gouji.v1.SetTrusteeRequest request) throws io.grpc.StatusException {
      return io.grpc.stub.ClientCalls.blockingV2UnaryCall(
          getChannel(), getSetTrusteeMethod(), getCallOptions(), request);
    }

    /**
     * <pre>
     * Gives the current Turn again, without events.
     * </pre>
     */
    public caipan.gouji.v1.GetTurnResponse getTurn(caipan.gouji.v1.GetTurnRequest request) throws io.grpc.StatusException {
      return io.grpc.stub.ClientCalls.blockingV2UnaryCall(
          getChannel(), getGetTurnMethod(), getCallOptions(), request);
    }

    /**
     * <pre>
     * Scores a finished hand, or the bare facts of one.
     * </pre>
     */
    public caipan.gouji.v1.ScoreResponse score(caipan.gouji.v1.ScoreRequest request) throws io.grpc.StatusException {
      return io.grpc.stub.ClientCalls.blockingV2UnaryCall(
          getChannel(), getScoreMethod(), getCallOptions(), request);
    }

    /**
     * <pre>
     * Lists a hand's legal plays, or judges chosen cards, exactly as Play would. Needs no state.
     * </pre>
     */
    public caipan.gouji.v1.AnalyzeResponse analyze(caipan.gouji.v1.AnalyzeRequest request) throws io.grpc.StatusException {
      return io.grpc.stub.ClientCalls.blockingV2UnaryCall(
          getChannel(), getAnalyzeMethod(), getCallOptions(), request);
    }

    /**
     * <pre>
     * Ranks the legal actions of the seat on turn, from its View alone.
     * </pre>
     */
    public caipan.gouji.v1.HintResponse hint(caipan.gouji.v1.HintRequest request) throws io.grpc.StatusException {
      return io.grpc.stub.ClientCalls.blockingV2UnaryCall(
          getChannel(), getHintMethod(), getCallOptions(), request);
    }

    /**
     * <pre>
     * Gives the hand's record so far.
     * </pre>
     */
    public caipan.gouji.v1.GetRecordResponse getRecord(caipan.gouji.v1.GetRecordRequest request) throws io.grpc.StatusException {
      return io.grpc.stub.ClientCalls.blockingV2UnaryCall(
          getChannel(), getGetRecordMethod(), getCallOptions(), request);
    }

    /**
     * <pre>
     * Plays a record through, to its end or to a step.
     * </pre>
     */
    public caipan.gouji.v1.ReplayResponse replay(caipan.gouji.v1.ReplayRequest request) throws io.grpc.StatusException {
      return io.grpc.stub.ClientCalls.blockingV2UnaryCall(
          getChannel(), getReplayMethod(), getCallOptions(), request);
    }

    /**
     * <pre>
     * Makes up to 256 independent table calls.
     * </pre>
     */
    public caipan.gouji.v1.BatchResponse batch(caipan.gouji.v1.BatchRequest request) throws io.grpc.StatusException {
      return io.grpc.stub.ClientCalls.blockingV2UnaryCall(
          getChannel(), getBatchMethod(), getCallOptions(), request);
    }

    /**
     * <pre>
     * Lists the presets and the house rules.
     * </pre>
     */
    public caipan.gouji.v1.ListRulesResponse listRules(caipan.gouji.v1.ListRulesRequest request) throws io.grpc.StatusException {
      return io.grpc.stub.ClientCalls.blockingV2UnaryCall(
          getChannel(), getListRulesMethod(), getCallOptions(), request);
    }
  }

  /**
   * A stub to allow clients to do limited synchronous rpc calls to service GoujiService.
   * <pre>
   * Referees Gouji (够级). It keeps nothing between calls, and apart from a Deal with no seed the same request
   * always gets the same answer, so every call is safe to retry. Analyze and Hint see no secrets and are
   * for game clients too; the rest is for backends.
   * </pre>
   */
  public static final class GoujiServiceBlockingStub
      extends io.grpc.stub.AbstractBlockingStub<GoujiServiceBlockingStub> {
    private GoujiServiceBlockingStub(
        io.grpc.Channel channel, io.grpc.CallOptions callOptions) {
      super(channel, callOptions);
    }

    @java.lang.Override
    protected GoujiServiceBlockingStub build(
        io.grpc.Channel channel, io.grpc.CallOptions callOptions) {
      return new GoujiServiceBlockingStub(channel, callOptions);
    }

    /**
     * <pre>
     * Starts a hand.
     * </pre>
     */
    public caipan.gouji.v1.DealResponse deal(caipan.gouji.v1.DealRequest request) {
      return io.grpc.stub.ClientCalls.blockingUnaryCall(
          getChannel(), getDealMethod(), getCallOptions(), request);
    }

    /**
     * <pre>
     * Pays or returns tribute, or declares or declines a revolution.
     * </pre>
     */
    public caipan.gouji.v1.BidResponse bid(caipan.gouji.v1.BidRequest request) {
      return io.grpc.stub.ClientCalls.blockingUnaryCall(
          getChannel(), getBidMethod(), getCallOptions(), request);
    }

    /**
     * <pre>
     * Plays, passes, burns or concedes.
     * </pre>
     */
    public caipan.gouji.v1.PlayResponse play(caipan.gouji.v1.PlayRequest request) {
      return io.grpc.stub.ClientCalls.blockingUnaryCall(
          getChannel(), getPlayMethod(), getCallOptions(), request);
    }

    /**
     * <pre>
     * The seat on turn ran out of time: it becomes a trustee, and its timeout action is played.
     * </pre>
     */
    public caipan.gouji.v1.TimeoutResponse timeout(caipan.gouji.v1.TimeoutRequest request) {
      return io.grpc.stub.ClientCalls.blockingUnaryCall(
          getChannel(), getTimeoutMethod(), getCallOptions(), request);
    }

    /**
     * <pre>
     * Turns a seat's trusteeship (托管) on or off. Turned on by the seat on turn, it plays at once.
     * </pre>
     */
    public caipan.gouji.v1.SetTrusteeResponse setTrustee(caipan.gouji.v1.SetTrusteeRequest request) {
      return io.grpc.stub.ClientCalls.blockingUnaryCall(
          getChannel(), getSetTrusteeMethod(), getCallOptions(), request);
    }

    /**
     * <pre>
     * Gives the current Turn again, without events.
     * </pre>
     */
    public caipan.gouji.v1.GetTurnResponse getTurn(caipan.gouji.v1.GetTurnRequest request) {
      return io.grpc.stub.ClientCalls.blockingUnaryCall(
          getChannel(), getGetTurnMethod(), getCallOptions(), request);
    }

    /**
     * <pre>
     * Scores a finished hand, or the bare facts of one.
     * </pre>
     */
    public caipan.gouji.v1.ScoreResponse score(caipan.gouji.v1.ScoreRequest request) {
      return io.grpc.stub.ClientCalls.blockingUnaryCall(
          getChannel(), getScoreMethod(), getCallOptions(), request);
    }

    /**
     * <pre>
     * Lists a hand's legal plays, or judges chosen cards, exactly as Play would. Needs no state.
     * </pre>
     */
    public caipan.gouji.v1.AnalyzeResponse analyze(caipan.gouji.v1.AnalyzeRequest request) {
      return io.grpc.stub.ClientCalls.blockingUnaryCall(
          getChannel(), getAnalyzeMethod(), getCallOptions(), request);
    }

    /**
     * <pre>
     * Ranks the legal actions of the seat on turn, from its View alone.
     * </pre>
     */
    public caipan.gouji.v1.HintResponse hint(caipan.gouji.v1.HintRequest request) {
      return io.grpc.stub.ClientCalls.blockingUnaryCall(
          getChannel(), getHintMethod(), getCallOptions(), request);
    }

    /**
     * <pre>
     * Gives the hand's record so far.
     * </pre>
     */
    public caipan.gouji.v1.GetRecordResponse getRecord(caipan.gouji.v1.GetRecordRequest request) {
      return io.grpc.stub.ClientCalls.blockingUnaryCall(
          getChannel(), getGetRecordMethod(), getCallOptions(), request);
    }

    /**
     * <pre>
     * Plays a record through, to its end or to a step.
     * </pre>
     */
    public caipan.gouji.v1.ReplayResponse replay(caipan.gouji.v1.ReplayRequest request) {
      return io.grpc.stub.ClientCalls.blockingUnaryCall(
          getChannel(), getReplayMethod(), getCallOptions(), request);
    }

    /**
     * <pre>
     * Makes up to 256 independent table calls.
     * </pre>
     */
    public caipan.gouji.v1.BatchResponse batch(caipan.gouji.v1.BatchRequest request) {
      return io.grpc.stub.ClientCalls.blockingUnaryCall(
          getChannel(), getBatchMethod(), getCallOptions(), request);
    }

    /**
     * <pre>
     * Lists the presets and the house rules.
     * </pre>
     */
    public caipan.gouji.v1.ListRulesResponse listRules(caipan.gouji.v1.ListRulesRequest request) {
      return io.grpc.stub.ClientCalls.blockingUnaryCall(
          getChannel(), getListRulesMethod(), getCallOptions(), request);
    }
  }

  /**
   * A stub to allow clients to do ListenableFuture-style rpc calls to service GoujiService.
   * <pre>
   * Referees Gouji (够级). It keeps nothing between calls, and apart from a Deal with no seed the same request
   * always gets the same answer, so every call is safe to retry. Analyze and Hint see no secrets and are
   * for game clients too; the rest is for backends.
   * </pre>
   */
  public static final class GoujiServiceFutureStub
      extends io.grpc.stub.AbstractFutureStub<GoujiServiceFutureStub> {
    private GoujiServiceFutureStub(
        io.grpc.Channel channel, io.grpc.CallOptions callOptions) {
      super(channel, callOptions);
    }

    @java.lang.Override
    protected GoujiServiceFutureStub build(
        io.grpc.Channel channel, io.grpc.CallOptions callOptions) {
      return new GoujiServiceFutureStub(channel, callOptions);
    }

    /**
     * <pre>
     * Starts a hand.
     * </pre>
     */
    public com.google.common.util.concurrent.ListenableFuture<caipan.gouji.v1.DealResponse> deal(
        caipan.gouji.v1.DealRequest request) {
      return io.grpc.stub.ClientCalls.futureUnaryCall(
          getChannel().newCall(getDealMethod(), getCallOptions()), request);
    }

    /**
     * <pre>
     * Pays or returns tribute, or declares or declines a revolution.
     * </pre>
     */
    public com.google.common.util.concurrent.ListenableFuture<caipan.gouji.v1.BidResponse> bid(
        caipan.gouji.v1.BidRequest request) {
      return io.grpc.stub.ClientCalls.futureUnaryCall(
          getChannel().newCall(getBidMethod(), getCallOptions()), request);
    }

    /**
     * <pre>
     * Plays, passes, burns or concedes.
     * </pre>
     */
    public com.google.common.util.concurrent.ListenableFuture<caipan.gouji.v1.PlayResponse> play(
        caipan.gouji.v1.PlayRequest request) {
      return io.grpc.stub.ClientCalls.futureUnaryCall(
          getChannel().newCall(getPlayMethod(), getCallOptions()), request);
    }

    /**
     * <pre>
     * The seat on turn ran out of time: it becomes a trustee, and its timeout action is played.
     * </pre>
     */
    public com.google.common.util.concurrent.ListenableFuture<caipan.gouji.v1.TimeoutResponse> timeout(
        caipan.gouji.v1.TimeoutRequest request) {
      return io.grpc.stub.ClientCalls.futureUnaryCall(
          getChannel().newCall(getTimeoutMethod(), getCallOptions()), request);
    }

    /**
     * <pre>
     * Turns a seat's trusteeship (托管) on or off. Turned on by the seat on turn, it plays at once.
     * </pre>
     */
    public com.google.common.util.concurrent.ListenableFuture<caipan.gouji.v1.SetTrusteeResponse> setTrustee(
        caipan.gouji.v1.SetTrusteeRequest request) {
      return io.grpc.stub.ClientCalls.futureUnaryCall(
          getChannel().newCall(getSetTrusteeMethod(), getCallOptions()), request);
    }

    /**
     * <pre>
     * Gives the current Turn again, without events.
     * </pre>
     */
    public com.google.common.util.concurrent.ListenableFuture<caipan.gouji.v1.GetTurnResponse> getTurn(
        caipan.gouji.v1.GetTurnRequest request) {
      return io.grpc.stub.ClientCalls.futureUnaryCall(
          getChannel().newCall(getGetTurnMethod(), getCallOptions()), request);
    }

    /**
     * <pre>
     * Scores a finished hand, or the bare facts of one.
     * </pre>
     */
    public com.google.common.util.concurrent.ListenableFuture<caipan.gouji.v1.ScoreResponse> score(
        caipan.gouji.v1.ScoreRequest request) {
      return io.grpc.stub.ClientCalls.futureUnaryCall(
          getChannel().newCall(getScoreMethod(), getCallOptions()), request);
    }

    /**
     * <pre>
     * Lists a hand's legal plays, or judges chosen cards, exactly as Play would. Needs no state.
     * </pre>
     */
    public com.google.common.util.concurrent.ListenableFuture<caipan.gouji.v1.AnalyzeResponse> analyze(
        caipan.gouji.v1.AnalyzeRequest request) {
      return io.grpc.stub.ClientCalls.futureUnaryCall(
          getChannel().newCall(getAnalyzeMethod(), getCallOptions()), request);
    }

    /**
     * <pre>
     * Ranks the legal actions of the seat on turn, from its View alone.
     * </pre>
     */
    public com.google.common.util.concurrent.ListenableFuture<caipan.gouji.v1.HintResponse> hint(
        caipan.gouji.v1.HintRequest request) {
      return io.grpc.stub.ClientCalls.futureUnaryCall(
          getChannel().newCall(getHintMethod(), getCallOptions()), request);
    }

    /**
     * <pre>
     * Gives the hand's record so far.
     * </pre>
     */
    public com.google.common.util.concurrent.ListenableFuture<caipan.gouji.v1.GetRecordResponse> getRecord(
        caipan.gouji.v1.GetRecordRequest request) {
      return io.grpc.stub.ClientCalls.futureUnaryCall(
          getChannel().newCall(getGetRecordMethod(), getCallOptions()), request);
    }

    /**
     * <pre>
     * Plays a record through, to its end or to a step.
     * </pre>
     */
    public com.google.common.util.concurrent.ListenableFuture<caipan.gouji.v1.ReplayResponse> replay(
        caipan.gouji.v1.ReplayRequest request) {
      return io.grpc.stub.ClientCalls.futureUnaryCall(
          getChannel().newCall(getReplayMethod(), getCallOptions()), request);
    }

    /**
     * <pre>
     * Makes up to 256 independent table calls.
     * </pre>
     */
    public com.google.common.util.concurrent.ListenableFuture<caipan.gouji.v1.BatchResponse> batch(
        caipan.gouji.v1.BatchRequest request) {
      return io.grpc.stub.ClientCalls.futureUnaryCall(
          getChannel().newCall(getBatchMethod(), getCallOptions()), request);
    }

    /**
     * <pre>
     * Lists the presets and the house rules.
     * </pre>
     */
    public com.google.common.util.concurrent.ListenableFuture<caipan.gouji.v1.ListRulesResponse> listRules(
        caipan.gouji.v1.ListRulesRequest request) {
      return io.grpc.stub.ClientCalls.futureUnaryCall(
          getChannel().newCall(getListRulesMethod(), getCallOptions()), request);
    }
  }

  private static final int METHODID_DEAL = 0;
  private static final int METHODID_BID = 1;
  private static final int METHODID_PLAY = 2;
  private static final int METHODID_TIMEOUT = 3;
  private static final int METHODID_SET_TRUSTEE = 4;
  private static final int METHODID_GET_TURN = 5;
  private static final int METHODID_SCORE = 6;
  private static final int METHODID_ANALYZE = 7;
  private static final int METHODID_HINT = 8;
  private static final int METHODID_GET_RECORD = 9;
  private static final int METHODID_REPLAY = 10;
  private static final int METHODID_BATCH = 11;
  private static final int METHODID_LIST_RULES = 12;

  private static final class MethodHandlers<Req, Resp> implements
      io.grpc.stub.ServerCalls.UnaryMethod<Req, Resp>,
      io.grpc.stub.ServerCalls.ServerStreamingMethod<Req, Resp>,
      io.grpc.stub.ServerCalls.ClientStreamingMethod<Req, Resp>,
      io.grpc.stub.ServerCalls.BidiStreamingMethod<Req, Resp> {
    private final AsyncService serviceImpl;
    private final int methodId;

    MethodHandlers(AsyncService serviceImpl, int methodId) {
      this.serviceImpl = serviceImpl;
      this.methodId = methodId;
    }

    @java.lang.Override
    @java.lang.SuppressWarnings("unchecked")
    public void invoke(Req request, io.grpc.stub.StreamObserver<Resp> responseObserver) {
      switch (methodId) {
        case METHODID_DEAL:
          serviceImpl.deal((caipan.gouji.v1.DealRequest) request,
              (io.grpc.stub.StreamObserver<caipan.gouji.v1.DealResponse>) responseObserver);
          break;
        case METHODID_BID:
          serviceImpl.bid((caipan.gouji.v1.BidRequest) request,
              (io.grpc.stub.StreamObserver<caipan.gouji.v1.BidResponse>) responseObserver);
          break;
        case METHODID_PLAY:
          serviceImpl.play((caipan.gouji.v1.PlayRequest) request,
              (io.grpc.stub.StreamObserver<caipan.gouji.v1.PlayResponse>) responseObserver);
          break;
        case METHODID_TIMEOUT:
          serviceImpl.timeout((caipan.gouji.v1.TimeoutRequest) request,
              (io.grpc.stub.StreamObserver<caipan.gouji.v1.TimeoutResponse>) responseObserver);
          break;
        case METHODID_SET_TRUSTEE:
          serviceImpl.setTrustee((caipan.gouji.v1.SetTrusteeRequest) request,
              (io.grpc.stub.StreamObserver<caipan.gouji.v1.SetTrusteeResponse>) responseObserver);
          break;
        case METHODID_GET_TURN:
          serviceImpl.getTurn((caipan.gouji.v1.GetTurnRequest) request,
              (io.grpc.stub.StreamObserver<caipan.gouji.v1.GetTurnResponse>) responseObserver);
          break;
        case METHODID_SCORE:
          serviceImpl.score((caipan.gouji.v1.ScoreRequest) request,
              (io.grpc.stub.StreamObserver<caipan.gouji.v1.ScoreResponse>) responseObserver);
          break;
        case METHODID_ANALYZE:
          serviceImpl.analyze((caipan.gouji.v1.AnalyzeRequest) request,
              (io.grpc.stub.StreamObserver<caipan.gouji.v1.AnalyzeResponse>) responseObserver);
          break;
        case METHODID_HINT:
          serviceImpl.hint((caipan.gouji.v1.HintRequest) request,
              (io.grpc.stub.StreamObserver<caipan.gouji.v1.HintResponse>) responseObserver);
          break;
        case METHODID_GET_RECORD:
          serviceImpl.getRecord((caipan.gouji.v1.GetRecordRequest) request,
              (io.grpc.stub.StreamObserver<caipan.gouji.v1.GetRecordResponse>) responseObserver);
          break;
        case METHODID_REPLAY:
          serviceImpl.replay((caipan.gouji.v1.ReplayRequest) request,
              (io.grpc.stub.StreamObserver<caipan.gouji.v1.ReplayResponse>) responseObserver);
          break;
        case METHODID_BATCH:
          serviceImpl.batch((caipan.gouji.v1.BatchRequest) request,
              (io.grpc.stub.StreamObserver<caipan.gouji.v1.BatchResponse>) responseObserver);
          break;
        case METHODID_LIST_RULES:
          serviceImpl.listRules((caipan.gouji.v1.ListRulesRequest) request,
              (io.grpc.stub.StreamObserver<caipan.gouji.v1.ListRulesResponse>) responseObserver);
          break;
        default:
          throw new AssertionError();
      }
    }

    @java.lang.Override
    @java.lang.SuppressWarnings("unchecked")
    public io.grpc.stub.StreamObserver<Req> invoke(
        io.grpc.stub.StreamObserver<Resp> responseObserver) {
      switch (methodId) {
        default:
          throw new AssertionError();
      }
    }
  }

  public static final io.grpc.ServerServiceDefinition bindService(AsyncService service) {
    return io.grpc.ServerServiceDefinition.builder(getServiceDescriptor())
        .addMethod(
          getDealMethod(),
          io.grpc.stub.ServerCalls.asyncUnaryCall(
            new MethodHandlers<
              caipan.gouji.v1.DealRequest,
              caipan.gouji.v1.DealResponse>(
                service, METHODID_DEAL)))
        .addMethod(
          getBidMethod(),
          io.grpc.stub.ServerCalls.asyncUnaryCall(
            new MethodHandlers<
              caipan.gouji.v1.BidRequest,
              caipan.gouji.v1.BidResponse>(
                service, METHODID_BID)))
        .addMethod(
          getPlayMethod(),
          io.grpc.stub.ServerCalls.asyncUnaryCall(
            new MethodHandlers<
              caipan.gouji.v1.PlayRequest,
              caipan.gouji.v1.PlayResponse>(
                service, METHODID_PLAY)))
        .addMethod(
          getTimeoutMethod(),
          io.grpc.stub.ServerCalls.asyncUnaryCall(
            new MethodHandlers<
              caipan.gouji.v1.TimeoutRequest,
              caipan.gouji.v1.TimeoutResponse>(
                service, METHODID_TIMEOUT)))
        .addMethod(
          getSetTrusteeMethod(),
          io.grpc.stub.ServerCalls.asyncUnaryCall(
            new MethodHandlers<
              caipan.gouji.v1.SetTrusteeRequest,
              caipan.gouji.v1.SetTrusteeResponse>(
                service, METHODID_SET_TRUSTEE)))
        .addMethod(
          getGetTurnMethod(),
          io.grpc.stub.ServerCalls.asyncUnaryCall(
            new MethodHandlers<
              caipan.gouji.v1.GetTurnRequest,
              caipan.gouji.v1.GetTurnResponse>(
                service, METHODID_GET_TURN)))
        .addMethod(
          getScoreMethod(),
          io.grpc.stub.ServerCalls.asyncUnaryCall(
            new MethodHandlers<
              caipan.gouji.v1.ScoreRequest,
              caipan.gouji.v1.ScoreResponse>(
                service, METHODID_SCORE)))
        .addMethod(
          getAnalyzeMethod(),
          io.grpc.stub.ServerCalls.asyncUnaryCall(
            new MethodHandlers<
              caipan.gouji.v1.AnalyzeRequest,
              caipan.gouji.v1.AnalyzeResponse>(
                service, METHODID_ANALYZE)))
        .addMethod(
          getHintMethod(),
          io.grpc.stub.ServerCalls.asyncUnaryCall(
            new MethodHandlers<
              caipan.gouji.v1.HintRequest,
              caipan.gouji.v1.HintResponse>(
                service, METHODID_HINT)))
        .addMethod(
          getGetRecordMethod(),
          io.grpc.stub.ServerCalls.asyncUnaryCall(
            new MethodHandlers<
              caipan.gouji.v1.GetRecordRequest,
              caipan.gouji.v1.GetRecordResponse>(
                service, METHODID_GET_RECORD)))
        .addMethod(
          getReplayMethod(),
          io.grpc.stub.ServerCalls.asyncUnaryCall(
            new MethodHandlers<
              caipan.gouji.v1.ReplayRequest,
              caipan.gouji.v1.ReplayResponse>(
                service, METHODID_REPLAY)))
        .addMethod(
          getBatchMethod(),
          io.grpc.stub.ServerCalls.asyncUnaryCall(
            new MethodHandlers<
              caipan.gouji.v1.BatchRequest,
              caipan.gouji.v1.BatchResponse>(
                service, METHODID_BATCH)))
        .addMethod(
          getListRulesMethod(),
          io.grpc.stub.ServerCalls.asyncUnaryCall(
            new MethodHandlers<
              caipan.gouji.v1.ListRulesRequest,
              caipan.gouji.v1.ListRulesResponse>(
                service, METHODID_LIST_RULES)))
        .build();
  }

  private static abstract class GoujiServiceBaseDescriptorSupplier
      implements io.grpc.protobuf.ProtoFileDescriptorSupplier, io.grpc.protobuf.ProtoServiceDescriptorSupplier {
    GoujiServiceBaseDescriptorSupplier() {}

    @java.lang.Override
    public com.google.protobuf.Descriptors.FileDescriptor getFileDescriptor() {
      return caipan.gouji.v1.ServiceProto.getDescriptor();
    }

    @java.lang.Override
    public com.google.protobuf.Descriptors.ServiceDescriptor getServiceDescriptor() {
      return getFileDescriptor().findServiceByName("GoujiService");
    }
  }

  private static final class GoujiServiceFileDescriptorSupplier
      extends GoujiServiceBaseDescriptorSupplier {
    GoujiServiceFileDescriptorSupplier() {}
  }

  private static final class GoujiServiceMethodDescriptorSupplier
      extends GoujiServiceBaseDescriptorSupplier
      implements io.grpc.protobuf.ProtoMethodDescriptorSupplier {
    private final java.lang.String methodName;

    GoujiServiceMethodDescriptorSupplier(java.lang.String methodName) {
      this.methodName = methodName;
    }

    @java.lang.Override
    public com.google.protobuf.Descriptors.MethodDescriptor getMethodDescriptor() {
      return getServiceDescriptor().findMethodByName(methodName);
    }
  }

  private static volatile io.grpc.ServiceDescriptor serviceDescriptor;

  public static io.grpc.ServiceDescriptor getServiceDescriptor() {
    io.grpc.ServiceDescriptor result = serviceDescriptor;
    if (result == null) {
      synchronized (GoujiServiceGrpc.class) {
        result = serviceDescriptor;
        if (result == null) {
          serviceDescriptor = result = io.grpc.ServiceDescriptor.newBuilder(SERVICE_NAME)
              .setSchemaDescriptor(new GoujiServiceFileDescriptorSupplier())
              .addMethod(getDealMethod())
              .addMethod(getBidMethod())
              .addMethod(getPlayMethod())
              .addMethod(getTimeoutMethod())
              .addMethod(getSetTrusteeMethod())
              .addMethod(getGetTurnMethod())
              .addMethod(getScoreMethod())
              .addMethod(getAnalyzeMethod())
              .addMethod(getHintMethod())
              .addMethod(getGetRecordMethod())
              .addMethod(getReplayMethod())
              .addMethod(getBatchMethod())
              .addMethod(getListRulesMethod())
              .build();
        }
      }
    }
    return result;
  }
}
